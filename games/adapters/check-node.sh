#!/bin/sh
# Runs the example behind a WebSocket, as it is and with a leak. Needs `npm ci` in this folder.
set -eu

if [ $# -ne 1 ] || ! misdeal=$(command -v "$1"); then
    echo "usage: $0 MISDEAL_BINARY" >&2
    exit 2
fi
case $misdeal in /*) ;; *) misdeal=$PWD/$misdeal ;; esac

cd "$(dirname "$0")"
serve=$(cd ../../harness/packages/node/src && pwd)/serve.js
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "$0: $1" >&2
    exit 1
}

here=$PWD
cp package.json card-server.js websocket.js "$work"
ln -s "$here/node_modules" "$work/node_modules"
cd "$work"
run() {
    "$misdeal" run --engine "node '$serve' websocket.js" --save failures "$@"
}
run --matches 4

# A player who comes back is sent every hand.
sed 's/"welcome", hand: this.hands\[seat\]/"welcome", hands: this.hands/' "$here/card-server.js" >card-server.js
status=0
run --matches 10 >report.txt || status=$?
cat report.txt
[ "$status" -eq 1 ] && grep -q '^FAILED tricks: secrets' report.txt || fail "the leak on reconnection should be found"
grep -q 'P[123] reconnect' failures/tricks/*.yaml || fail "the saved failure should have a reconnection"

echo "adapters: the WebSocket example passes, and its planted leak is found"
