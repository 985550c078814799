#!/usr/bin/env bash
# Installs the package from this checkout into a fresh project, and uses it there. It needs Rust.
# With MISDEAL_PROFILE=dev it reuses the workspace's development build.
set -euo pipefail

[ -z "${CARGO_TARGET_DIR:-}" ] || CARGO_TARGET_DIR=$(mkdir -p "$CARGO_TARGET_DIR" && cd "$CARGO_TARGET_DIR" && pwd)
cd "$(dirname "$0")"
here=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
[ -d node_modules/vitest ] || npm ci --no-audit --no-fund

# A stand-in for the checkout, so that the real one isn't left with this build's binary.
package="$work/it's a checkout/harness/packages/node"
mkdir -p "$package" "$work/first"
cp -R package.json src "$package"
ln -s "$here"/../../../{games,seeds} "$package/../../.."

cd "$work/first"
echo '{}' >package.json
npm install --save-dev --no-audit --no-fund --ignore-scripts "$package"
said=$(node_modules/.bin/misdeal list 2>&1) && { echo "$0: there was a binary before the build" >&2; exit 1; }
grep -F 'Build it with: node "node_modules/misdeal/src/binary/build.js"' <<<"$said"

rm -r node_modules package-lock.json
npm install --save-dev --no-audit --no-fund "$package"
status=0
node_modules/.bin/misdeal run poker 2>/dev/null || status=$?
[ $status -eq 2 ]
node_modules/.bin/misdeal new cards --node >/dev/null

# Vitest and Jest compile a linked package as if it were the project's own code.
cd cards
npm run pretest
tests='test("examples", () => check("adapter.js", EXAMPLES + "/hearts/passing.yaml", {checks: "none"}));'
echo "import { EXAMPLES, check } from 'misdeal'; $tests" >vitest.spec.js
echo "const { EXAMPLES, check } = require('misdeal'); $tests" >jest.spec.cjs
"$here/node_modules/.bin/vitest" run --globals vitest.spec
"$here/node_modules/.bin/jest" jest.spec
