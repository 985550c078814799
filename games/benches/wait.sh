#!/usr/bin/env bash
# Prints the CPU seconds that a newcomer waits, from an empty build folder, at each commit given.
# Downloads are not counted.
set -euo pipefail
top=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset CARGO_TARGET_DIR RUSTC_WRAPPER CI

# Runs a command that must exit with this status, and leaves its output in the log.
measure() {
  local wanted=$1 label=$2 command=$3 status=0 TIMEFORMAT='%U %S'
  { time sh -c "$command" >"$work/log" 2>&1; } 2>"$work/time" || status=$?
  [ "$status" = "$wanted" ] || { cat "$work/log"; exit 1; }
  printf '| %s | %s | %s |\n' "$label" "$(awk '{printf "%.0f", $1 + $2}' "$work/time")" \
    "$(grep -c '^ *Compiling' "$work/log" || true)"
}

for commit in "${@:-HEAD}"; do
  printf '\n| %s | CPU seconds | crates compiled |\n|---|--:|--:|\n' "$commit"
  cd "$work"
  rm -rf misdeal x
  git clone -q "$top" "$work/misdeal"
  cd "$work/misdeal"
  git checkout -q "$(git -C "$top" rev-parse "$commit")"
  cargo fetch -q
  for line in 1 2; do
    command=$(grep -m1 -A2 '^```sh' README.md | sed -n "$((line + 1))s/ *#.*//p")
    measure 0 "\`$command\`" "$command"
  done

  cd "$work"
  misdeal/target/debug/misdeal new x --path misdeal >/dev/null
  cd x
  cargo fetch -q
  measure 0 "\`cargo test\` in a new crate" "cargo test"
  sed -i.old 's/>= TARGET;/> TARGET;/' src/lib.rs
  measure 101 "the same, with a law broken" "cargo test"
  measure 1 "the replay command that it prints" "$(grep -m1 'cargo run.* replay x' "$work/log")"
done
