#!/usr/bin/env bash
# Writes files/NAME/ with a release's binary. Run it once for each release, beside that release's
# adapters. NAME is the binary's version unless it is given.
set -euo pipefail
[ $# -eq 1 ] || [ $# -eq 2 ] || { echo "usage: $0 MISDEAL_BINARY [NAME]" >&2; exit 2; }

# Commands are saved in results, so they name the binary without its path.
PATH=$(cd "$(dirname "$1")" && pwd):$PATH
unset CI GITHUB_ACTIONS CARGO CARGO_TARGET_DIR RUST_BACKTRACE
here=$(cd "$(dirname "$0")" && pwd)
name=${2:-$(misdeal --version | cut -d' ' -f2)}
[ ! -e "$here/files/$name" ] || { echo "$0: $name is already recorded" >&2; exit 2; }
mkdir -p "$here/files/$name"/{scenarios,results,saves} && cd "$here/files/$name"
trap 'echo "$0: line $LINENO failed: $BASH_COMMAND" >&2' ERR
set -E

quietly() { "$@" >/dev/null; }
failing() { quietly "$@" && return 1 || [ $? -eq 1 ]; }

quietly misdeal list --json list.json
cp "$here/../../adapters/euchre.js" euchre.mjs

# Short matches, with the newest options away from their defaults.
rules() {
  local options
  case $1 in
  spades) options="target=1 floor=0 jokers=true blind_nil=true blind_nil_behind=any nil_bonus=50
    failed_nil_bags=false min_contract=4 ten_bonus=60" ;;
  hearts) options="target=1 pass_cycle=across,hold opening_lead=dealer_left
    queen_must_be_led=false" ;;
  euchre) options="target=2 partner_orders_alone=true must_hold_trump=true" ;;
  bridge) options="scoring=duplicate boards=1" ;;
  oh_hell) options="players=5 max_cards=2 exact_bonus=3 trumps=rotate" ;;
  esac
  # shellcheck disable=SC2086
  printf -- '--rule %s ' $options
  echo --plain --bots sound
}
games="spades hearts euchre bridge oh_hell"

# Scenarios
for game in $games; do
  # shellcheck disable=SC2046
  quietly misdeal replay "$game" 1 $(rules "$game") --record "scenarios/$game.yaml"
done
quietly misdeal replay bridge 2 --plain --rule scoring=duplicate --rule boards=2 --bots sound \
  --record scenarios/duplicate.pbn
misdeal find spades big-joker-takes-little >scenarios/found-big-joker-takes-little.yaml
cp "$here/typed.yaml" scenarios
quietly misdeal check scenarios --json check.json

# Saved states. Each line has a match's `new`, a `restore`, the position that it was saved in, the
# requests that follow and the last position.
for game in $games; do
  # shellcheck disable=SC2046
  quietly misdeal run --seeds 1 --jobs 1 --checks none $(rules "$game") \
    --engine "tee asked | misdeal serve $game"
  ending=$(misdeal serve "$game" <asked | tail -n 1)
  for made in 4 $(($(wc -l <asked) - 6)); do
    { head -n "$made" asked && echo '{"type":"save"}'; } | misdeal serve "$game" >answers
    printf '{"new":%s,"restore":{"type":"restore",%s,"position":%s,"then":[%s],"ending":%s}\n' \
      "$(head -n 1 asked)" "$(tail -n 1 answers | cut -c2-)" "$(tail -n 2 answers | head -n 1)" \
      "$(tail -n +$((made + 1)) asked | paste -s -d, -)" "$ending"
  done >"saves/$game.jsonl"
done
rm asked answers

# Saved failures. Causes come from a long run, so that they are as wide as a user's would be.
while read -r -u 3 mode game bug long short flags; do
  folder=failures/$mode/$bug
  case $mode in
  planted) engine=("$game" --plant "$bug") ;;
  compared) engine=(--engine "misdeal serve $game --plant $bug") ;;
  laws-only) engine=(--engine "misdeal serve $game --plant $bug" --laws-only) ;;
  scripted) engine=(--engine "sh ../../engines/$bug.sh misdeal serve $game") ;;
  esac
  # shellcheck disable=SC2206
  run=(misdeal run "${engine[@]}" $flags)
  failing "${run[@]}" --matches "$long" --save "$folder"
  [ "$short" != 0 ] || continue
  # A bug may break a second law once the first is accepted.
  for _ in 1 2 3; do
    quietly "${run[@]}" --matches "$long" --accept "$folder" --save more && break
    for file in "more/$game"/*; do mv "$file" "$folder/$game/then-${file##*/}"; done
  done
  failing "${run[@]}" --matches "$short"
  quietly "${run[@]}" --matches "$short" --accept "$folder"
  echo "$folder --matches $short $flags" >>accepted.txt
done 3< <(grep '^[a-z]' "$here/failures.txt")

# Each line has a folder, and one with another bug's failures of the same law.
unlike() {
  local folder=failures/$1/$2 other=failures/$1/$3 engine=(--plant "$3")
  [ "$1" = planted ] || engine=(--engine "misdeal serve $(ls "$other") --plant $3")
  failing misdeal check "$other" "${engine[@]}" --accept "$folder"
  echo "$folder $other" >>not-accepted.txt
}
unlike planted duplicate-then-heal last-trick-stays
unlike planted hook-accepted refusal-mutates
unlike planted early-pass-seen refusal-names-holder
unlike planted pass-out-panics long-auction-panics
unlike compared refusal-mutates hook-accepted

# Results. The tests repeat some of these runs: `RUNS` in games/tests/cli/release/results.rs.
shards() {
  mkdir "results/$1"
  for index in 1 2; do
    quietly misdeal run --matches "$2" --shard $index/2 --json "results/$1/$index.json" "${@:3}" ||
      [ $? -eq 1 ]
  done
  quietly misdeal merge "results/$1"/[12].json --json "results/$1/merged.json" || [ $? -eq 1 ]
}
shards passing 4 euchre --plain
shards causes 40 euchre --plain --rule target=1 --plant left-bower-suit
shards accepted 8 euchre --plain --rule target=1 --plant left-bower-suit \
  --accept failures/planted/left-bower-suit
shards outside 4 --bots sound --checks fast --ignore chooser --engine "misdeal serve euchre"
shards outside-failing 4 --plain --rule target=1 --checks deep \
  --engine "misdeal serve euchre --plant discard-shown"
rm -rf target more
