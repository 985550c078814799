#!/usr/bin/env bash
# Installs the wheel in DIR into a fresh environment, then lints, type-checks and tests it there.
set -euo pipefail

[ $# -eq 1 ] && [ -d "$1" ] || { echo "usage: $0 DIR, after \`.ci/package DIR\`" >&2; exit 2; }
wheels=("$(cd "$1" && pwd)"/misdeal-*.whl)
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$(command -v python3 || command -v python)" -m venv "a venv"
PATH="$work/a venv/bin:$work/a venv/Scripts:$PATH"
install() { python -m pip install --quiet --disable-pip-version-check --no-compile "$@"; }
install --no-index "${wheels[@]}"
install -r "$here/requirements-dev.txt"

for shape in trick draw plain; do
  misdeal new $shape --python --shape $shape >/dev/null
  mypy --strict $shape
done
for code in "$here" trick draw plain; do
  (cd "$code" && ruff check --no-cache --config "$here/pyproject.toml" . &&
    ruff format --no-cache --config "$here/pyproject.toml" --check .)
done
mypy --config-file "$here/pyproject.toml" --python-version 3.10 "$here"/{misdeal,build_backend.py}

# The tests give the wheel to uv.
MISDEAL_WHEEL=${wheels[0]} PYTHONDONTWRITEBYTECODE=1 pytest -q -p no:cacheprovider "$here/tests"
