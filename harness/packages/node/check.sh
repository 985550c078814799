#!/usr/bin/env bash
# Installs the tarball in DIR into a fresh folder, then lints, type-checks and tests it there.
set -euo pipefail

[ $# -eq 1 ] && [ -d "$1" ] || { echo "usage: $0 DIR, after \`.ci/package DIR\`" >&2; exit 2; }
tarballs=("$(cd "$1" && pwd)"/misdeal-*.tgz)
cd "$(dirname "$0")"
here=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

npm ci --no-audit --no-fund
lint() { "$here/node_modules/.bin/oxlint" --deny-warnings -D correctness -D suspicious -D perf "$@"; }
types() {
  "$here/node_modules/.bin/tsc" --allowJs --checkJs --strict --noEmit --target es2023 \
    --module nodenext --typeRoots "$here/node_modules/@types" --types node "$@"
}
lint src tests
types src/*.js src/*/*.js src/*.d.ts

# From the folder below, tests find the development tools as a user's project finds its own.
node -e 'fs.symlinkSync(process.argv[1], process.argv[2], "junction")' "$here/node_modules" "$work/node_modules"
mkdir "$work/it's a folder"
cd "$work/it's a folder"
echo '{"type": "module"}' >package.json
npm install --offline --no-audit --no-fund "${tarballs[@]}"
PATH=$PWD/node_modules/.bin:$here/node_modules/.bin:$PATH

for shape in trick draw plain; do
  misdeal new $shape --node --shape $shape >/dev/null
  lint $shape
  types $shape/*.js
done

# Where they are, `misdeal` would name the source and not what was installed.
cp -R "$here"/tests/* .
types typed-loops.ts
node --test --test-reporter=spec ./*.test.js
