#!/usr/bin/env bash
# Writes files/VERSION/. Run it once for each release, in a checkout of that release.
set -euo pipefail
[ $# -eq 1 ] || { echo "usage: $0 MISDEAL_BINARY" >&2; exit 2; }

# Commands are saved in results, so they name the binary without its path.
PATH=$(cd "$(dirname "$1")" && pwd):$PATH
unset CI GITHUB_ACTIONS CARGO_TARGET_DIR
here=$(cd "$(dirname "$0")" && pwd)
version=$(misdeal --version | cut -d' ' -f2)
mkdir -p "$here/files/$version" && cd "$here/files/$version"
[ ! -e list.json ] || { echo "$0: $version is already recorded" >&2; exit 2; }
mkdir -p scenarios results serve states

quietly() { "$@" >/dev/null; }
failing() { quietly "$@" && return 1 || [ $? -eq 1 ]; }

quietly misdeal list --json list.json
cp "$here/../../adapters/euchre.js" euchre.mjs

record() { quietly misdeal replay "${@:2}" --record "scenarios/$1"; }
record spades.yaml spades 1 --rule target=100 --bots sound
record hearts.yaml hearts 2 --rule target=26
record euchre.yaml euchre 5 --rule target=5
record bridge.yaml bridge 3 --rule scoring=chicago --bots sound
record oh_hell.yaml oh_hell 4 --rule players=5 --rule max_cards=3
record duplicate.pbn bridge 1 --plain --rule scoring=duplicate --rule boards=2 --bots sound
record chicago.pbn bridge 2 --plain --rule scoring=chicago --bots sound
for found in spades/blind-nil-made hearts/moon euchre/lone-defender bridge/game-from-part-scores \
  oh_hell/no-trumps; do
  misdeal find "${found%/*}" "${found#*/}" >"scenarios/found-${found#*/}.yaml"
done
quietly misdeal check scenarios --json check.json

# An uneven deal is a failure of the whole run, and has no file.
for bug in $(misdeal list | awk '/^ *bugs/ { $1 = ""; on = 1 } /^$/ { on = 0 } on' | tr -d ,); do
  [ "$bug" != biased-deal ] || continue
  failing misdeal run --plant "$bug" --matches 100 --save "failures/planted/$bug" ||
    failing misdeal run --plant "$bug" --save "failures/planted/$bug"
done
outside() {
  failing misdeal run --matches 2 --plain --checks deep --engine "misdeal serve $2 --plant $3" \
    --save "failures/$1/$3" "${@:4}"
}
outside compared spades never-broken
outside compared bridge dummy-chooses
outside compared oh_hell hook-accepted
outside laws-only hearts last-trick-stays --laws-only
outside laws-only oh_hell refusal-mutates --laws-only

# The tests repeat these runs, so keep `RUNS` in games/tests/cli/release/results.rs in step.
shards() {
  mkdir "results/$1"
  for index in 1 2; do
    quietly misdeal run --matches 4 --shard $index/2 --json "results/$1/$index.json" "${@:2}" ||
      [ $? -eq 1 ]
  done
}
shards passing euchre --plain
shards failing oh_hell --plain --rule players=3 --rule max_cards=1 --checks fast --plant extra-deal
shards outside --bots sound --checks fast --ignore chooser --engine "misdeal serve euchre"
for run in results/*; do
  quietly misdeal merge "$run"/[0-9].json --json "$run/merged.json" || [ $? -eq 1 ]
done
rm -r target

# The greeting, then each request followed by its answer.
converse() {
  quietly misdeal run --seeds 0 --plain --jobs 1 --engine "tee asked | misdeal serve $1" "${@:3}"
  awk -v most="$2" 'NR <= most; NR == 1 { print "{\"type\":\"shuffle\",\"seed\":7}" }' asked >requests
  misdeal serve "$1" <requests >answers
  paste -d '\n' answers requests | sed '/^$/d' >"serve/$1.jsonl"
  rm asked requests answers
}
converse spades 7
converse hearts 4
converse euchre 99 --rule target=1
converse bridge 12 --bots sound
converse oh_hell 99 --rule players=3 --rule max_cards=1

cp "$here/../../../Cargo.lock" "$here/program"
cargo run --manifest-path "$here/program/Cargo.toml" --example record_states -- states
