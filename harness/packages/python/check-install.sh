#!/usr/bin/env bash
# Installs the package from a git URL, as a user with Rust would. Arguments go to `maturin build`.
set -euo pipefail

[ -z "${CARGO_TARGET_DIR:-}" ] || CARGO_TARGET_DIR=$(mkdir -p "$CARGO_TARGET_DIR" && cd "$CARGO_TARGET_DIR" && pwd)
top=$(cd "$(dirname "$0")/../../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Cargo would compile a clone afresh, so this repository links to the crates that are built already.
mkdir -p repository/harness/packages
cp -R "$top"/{.gitignore,seeds,LICENSE-*} repository
cp -R "$top/harness/packages/python" repository/harness/packages
ln -s "$top/games" repository/games
git -C repository init --quiet
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false \
  commit --quiet --message misdeal

python3 -m venv venv
MATURIN_PEP517_ARGS="$*" venv/bin/pip install --quiet --disable-pip-version-check \
  "git+file://$work/repository#subdirectory=harness/packages/python"

examples=$(venv/bin/python -c 'import misdeal; print(misdeal.EXAMPLES)')
diff -r "$top/seeds" "$examples"
for licence in LICENSE-APACHE LICENSE-MIT; do
  cmp "$top/$licence" "$examples"/../../misdeal-*.dist-info/licenses/$licence
done
venv/bin/misdeal check "$examples/hearts/passing.yaml"
