#!/usr/bin/env bash
# Follows the manual with the packages in DIR, and lints its engines. Run games/adapters/check.sh first.
set -euo pipefail

[ $# -ge 1 ] && [ -d "$1" ] || { echo "usage: $0 DIR [PAGE...], after \`.ci/package DIR\`" >&2; exit 2; }
packages=$(cd "$1" && pwd)
tarballs=("$packages"/misdeal-*.tgz)
shift
top=$(cd "$(dirname "$0")/../../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export PYTHONDONTWRITEBYTECODE=1

python3 -m venv "$work/venv"
PATH=$work/venv/bin:$PATH
pip install --quiet --disable-pip-version-check --no-compile "$packages"/misdeal-*.whl pytest \
  -r "$top/games/adapters/requirements.txt"
echo '{"type": "module"}' >"$work/package.json"
(cd "$work" && npm install --offline --no-audit --no-fund "${tarballs[@]}")

(
  cd "$top/games"
  ruff check --no-cache --config adapters/ruff.toml tutorial tests/manual
  ruff format --no-cache --config adapters/ruff.toml --check tutorial tests/manual
  mypy --strict --cache-dir "$work/mypy" tutorial/*.py tests/manual/*.py
  adapters/node_modules/.bin/oxlint --deny-warnings tutorial "$top"/harness/tests/browser/{*.js,engines}
  # A page's scripts are joined into one, so each uses what another declares.
  adapters/node_modules/.bin/oxlint --deny-warnings --allow no-unused-vars "$top/harness/src/report/html"
  adapters/node_modules/.bin/tsc --allowJs --checkJs --strict --noEmit --target es2023 --module nodenext tutorial/*.js
  rustfmt --check --edition 2024 tutorial/hearts.rs
  clippy-driver --edition 2024 --crate-type lib --emit metadata --out-dir "$work" -D warnings tutorial/hearts.rs
)

pages=("$@")
if [ $# -eq 0 ]; then
  # The tests in games/tests/newcomer follow the others, whose commands build crates.
  mapfile -t pages < <(grep -l '^```console' "$top"/docs/*.md | grep -Ev '/(new-game|draw-games|other-shapes|wrapping)\.md')
fi
python "$top/games/tests/manual/follow.py" "$work" "${tarballs[@]}" "${pages[@]}"
find "$work" -path '*/my-hearts/.github/workflows/*.yml' -exec actionlint {} +
