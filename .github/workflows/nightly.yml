# Plays a million seeds that no earlier run has played, in eight shards, and merges the results.
name: Nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  MATCHES: 1000000

jobs:
  shard:
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8]
    runs-on: ubuntu-latest
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: ${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v6
      - name: Play this shard's seeds
        run: |
          first=$((GITHUB_RUN_NUMBER * MATCHES))
          mkdir -p results
          # Status 1 is a broken law, which the merge reports once for all shards.
          cargo run --release -- run --seeds "$first..$((first + MATCHES))" --shard "$SHARD/$SHARDS" \
            --json "results/shard-$SHARD.json" --save results/failures || [ $? -eq 1 ]
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: results

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: results
          merge-multiple: true
      - name: Merge the shards
        run: >
          cargo run --release -- merge results/shard-*.json --require-situations
          --json results/run.json --html results/report.html
      - name: Keep the report and the saved failures
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: report
          path: |
            results/report.html
            results/run.json
            results/failures
