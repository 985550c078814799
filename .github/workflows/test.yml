# Copy this into any project whose `cargo test` runs a misdeal suite.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --no-fail-fast
      - name: Keep the saved failures
        if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: failures-${{ matrix.os }}
          path: target/misdeal
          if-no-files-found: ignore
