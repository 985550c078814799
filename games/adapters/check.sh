#!/bin/sh
# Lints, type-checks and runs the example adapters. Needs Python 3.11, Node.js 20 and npm.
set -eu

if [ $# -ne 1 ] || ! misdeal=$(command -v "$1"); then
    echo "usage: $0 MISDEAL_BINARY" >&2
    exit 2
fi
case $misdeal in /*) ;; *) misdeal=$PWD/$misdeal ;; esac

cd "$(dirname "$0")"
work=$(cd ../.. && pwd)/target/adapters
rm -rf "$work/failures" "$work/known"

fail() {
    echo "$0: $1" >&2
    exit 1
}

# Makes the environment afresh unless it works and has every requirement.
install() {
    "$work/venv/bin/python3" -m pip install --quiet --disable-pip-version-check -r requirements.txt
}
if ! install 2>/dev/null; then
    python3 -m venv --clear "$work/venv"
    install
fi
PATH=$work/venv/bin:$PATH
export PYTHONDONTWRITEBYTECODE=1
npm ci --no-audit --no-fund

ruff check --no-cache --config ruff.toml . ../benches
ruff format --no-cache --config ruff.toml --check . ../benches
mypy --strict --cache-dir "$work/mypy" ./*.py ../benches/*.py
npm run lint
npm run types

run() {
    "$misdeal" run --matches 200 --save "$work/failures" --engine "$@"
}
run "node euchre.js"
run "node euchre.js" --laws-only
for game in hearts bridge oh_hell; do
    run "python3 openspiel.py $game"
done

# OpenSpiel 2.0.2 never lets spades be broken. That must be found, and nothing else.
spades="python3 openspiel.py spades"
status=0
run "$spades" >"$work/spades.txt" || status=$?
cat "$work/spades.txt"
[ "$status" -eq 1 ] || fail "Spades should exit with 1, not $status"
set -- "$work"/failures/spades/*.yaml
[ $# -eq 1 ] && [ -f "$1" ] || fail "Spades should save exactly one scenario"
grep -q '^  law: engine-legal$' "$1" || fail "Spades should break engine-legal"
grep -Eq '^  found: "a list without play( [2-9TJQKA]S)+ \(the engine' "$1" ||
    fail "OpenSpiel's list should lack spades, and only spades"
[ "$(grep -c '^  - deal:' "$1")" -eq 1 ] || fail "the scenario should have one deal"
grep -Eq 'play [2-9TJQKA]S(,|$)' "$1" || fail "the scenario should break spades"
status=0
"$misdeal" replay "$1" --engine "$spades" >"$work/replay.txt" || status=$?
[ "$status" -eq 1 ] && grep -q '^FAILED spades: engine-legal' "$work/replay.txt" ||
    fail "the scenario should fail in the same way when it is replayed"

# With no law but symmetry: its Crazy Eights scores a card by its number, and not by its rank.
run "python3 openspiel_symmetry.py oh_hell" --laws-only
status=0
run "python3 openspiel_symmetry.py crazy_eights" >"$work/eights.txt" || status=$?
cat "$work/eights.txt"
set -- "$work"/failures/crazy_eights/*.yaml
[ "$status" -eq 1 ] && [ $# -eq 1 ] && grep -q 'kind: suits-other-totals' "$1" ||
    fail "Crazy Eights should score otherwise with its suits renamed, and fail in no other way"

# RLCard 1.2.0 shows dummy to the opening leader, and declarer's hand to dummy.
status=0
run "python3 rlcard_bridge.py" --ignore chooser --ignore scores >"$work/rlcard.txt" || status=$?
cat "$work/rlcard.txt"
[ "$status" -eq 1 ] || fail "RLCard should exit with 1, not $status"
set -- "$work"/failures/bridge/*.yaml
[ $# -eq 1 ] && grep -q '^  law: secrets$' "$1" && grep -q 'detail: left' "$1" ||
    fail "the opening leader should see dummy, and nothing else should fail first"
if grep -q ' play ' "$1"; then fail "that leak should come before the opening lead"; fi
status=0
"$misdeal" run --matches 40 --save "$work/failures/behind" --accept "$1" --ignore chooser,scores \
    --engine "python3 rlcard_bridge.py" >"$work/rlcard.txt" || status=$?
cat "$work/rlcard.txt"
set -- "$work"/failures/behind/bridge/*.yaml
[ "$status" -eq 1 ] && [ $# -eq 1 ] && grep -q 'detail: partner' "$1" ||
    fail "with that accepted, dummy should see declarer's hand, and nothing else should fail"

# `ends STATUS WORDS ENGINE FLAG...` holds that a run ends so, and says that.
ends() {
    wanted=$1 words=$2 status=0
    shift 2
    "$misdeal" run --save "$work/failures" --engine "$@" >"$work/report.txt" || status=$?
    head -n 12 "$work/report.txt"
    [ "$status" -eq "$wanted" ] && grep -q "$words" "$work/report.txt" ||
        fail "$1 should exit with $wanted and say: $words"
}

# With its own shuffle: `views GAME MATCHES STATUS WORDS [FLAG...]`.
views() {
    game=$1 matches=$2 wanted=$3 words=$4
    shift 4
    ends "$wanted" "$words" "python3 rlcard_views.py $game" --laws-only --matches "$matches" "$@"
}
for game in gin-rummy mahjong uno; do
    views $game 1 1 "^FAILED $game: secrets"
done
views "gin-rummy --no-swap" 1 1 "view not to tell"
for game in limit-holdem no-limit-holdem leduc-holdem; do
    views $game 100 0 "by swapping"
done
# Once the opening leader's sight of dummy is accepted, dummy's sight of declarer's hand remains.
rm -r "$work/failures"
views bridge 8 1 "view/left"
mv "$work/failures" "$work/known"
views bridge 8 1 "view/partner" --accept "$work/known"

# `also WORDS` holds that the last report says that too.
also() {
    grep -q "$1" "$work/report.txt" || fail "the report should also say: $1"
}
ends 1 "only at .show-cut-short" "python3 openspiel_cribbage.py" --matches 100
also "only at .four-of-a-suit-in-crib"
also "winners: P2 (misdeal's answer)"
ends 1 "a list without knock" "python3 openspiel_gin_rummy.py" --matches 200
if grep -q engine-scores "$work/report.txt"; then fail "OpenSpiel's Gin Rummy should score as misdeal's does"; fi
python3 openspiel_deadwood.py "$misdeal"

serve="python3 -m misdeal.serve"
# RLCard draws from the end of its list. Whoever shuffles, it must draw the cards that misdeal does.
for adapter in GinRummy OwnShuffle; do
    ends 0 "^gin_rummy: ok" "$serve rlcard_gin_rummy:$adapter" --ignore scores --plain --bots sound --matches 3
done
ends 1 "a list with knock" "$serve rlcard_gin_rummy:GinRummy" --ignore scores --matches 40 --checks fast
ends 1 "^FAILED go_fish: secrets" "$serve openspiel_go_fish:GoFish" --matches 20
ends 1 "and the zones 5" "$serve rlcard_mahjong:Mahjong" --matches 1 --checks fast
ends 0 "by swapping" "$serve pettingzoo_holdem:Holdem" --matches 40

# The server behind a WebSocket passes. Its copy sends a player who comes back every hand.
packages=$(cd ../../harness/packages && pwd)
serve="node '$packages/node/src/serve.js'"
ends 0 "^tricks: ok" "$serve websocket.js" --matches 4
rm -rf "$work/leaky"
mkdir "$work/leaky"
cp package.json websocket.js "$work/leaky"
ln -s "$PWD/node_modules" "$work/leaky/node_modules"
sed 's/"welcome", hand: this.hands\[seat\]/"welcome", hands: this.hands/' card-server.js >"$work/leaky/card-server.js"
(cd "$work/leaky" && ends 1 "^FAILED tricks: secrets" "$serve websocket.js" --matches 10)
grep -q 'P[123] reconnect' "$work"/failures/tricks/*.yaml || fail "the saved failure should have a reconnection"

# One game in two languages: `--reference` finds a bug in either.
rm -rf "$work/twice"
mkdir "$work/twice"
(
    cd "$work/twice"
    "$misdeal" new cards --python --shape plain >/dev/null && mv cards python
    "$misdeal" new cards --node --shape plain >/dev/null && mv cards node
    export PYTHONPATH="$packages/python"
    compare() {
        "$misdeal" run --matches 40 --save failures --engine "node '$packages/node/src/serve.js' node/adapter.js" \
            --reference "python3 -m misdeal.serve adapter:Adapter python"
    }
    compare
    for engine in python/engine.py node/engine.js; do
        cp $engine sound
        sed -E 's/(alike\)|alike.length) > 1/\1 == 2/' sound >$engine
        compare | grep '^FAILED cards: engine-scores' || fail "a bug in $engine should be found"
        mv sound $engine
    done
)

echo "adapters: ok, and OpenSpiel's and RLCard's games fail as expected"
