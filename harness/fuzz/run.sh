#!/bin/sh
# Fuzzes the three parsers at once, for $1 seconds (ten minutes by default), starting from seeds/.
set -eu
cd "$(dirname "$0")"
mkdir -p corpus/pbn corpus/scenario corpus/notation artifacts
cp ../../seeds/*/*.pbn corpus/pbn
for file in ../../seeds/*/*.yaml; do
    cp "$file" "corpus/scenario/$(basename "$(dirname "$file")")-$(basename "$file")"
done
# The actions of the scenarios, one to a file and without their seats.
sed -n 's/^  - [NESWP][0-9]* \([^,]*\).*/\1/p' corpus/scenario/*.yaml | sort -u |
    split -l 1 -a 3 - corpus/notation/action-

cargo +nightly fuzz build --sanitizer none --codegen-units 16 --fuzz-dir .
host=$(rustc +nightly --print host-tuple)
jobs=
for target in pbn scenario notation; do
    nice -n 19 "target/$host/release/$target" "corpus/$target" -max_total_time="${1:-600}" \
        -timeout=25 -artifact_prefix="artifacts/$target-" 2>"artifacts/$target.log" &
    jobs="$jobs $!"
done
status=0
for job in $jobs; do
    wait "$job" || status=1
done
tail -n 2 artifacts/*.log
exit $status
