# Builds the wheel and the npm tarball for each platform, and tries them. Nothing is published.
name: Packages

on:
  push:
    branches: [main]
  pull_request:
    paths: [.ci/package, .github/workflows/packages.yml, harness/packages/**, harness/src/cli/new/**]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: .ci/package target/dist
      - uses: actions/upload-artifact@v7
        with:
          name: packages-${{ matrix.os }}
          path: target/dist
          if-no-files-found: error
      - run: harness/packages/python/check.sh target/dist
      - run: harness/packages/python/check-install.sh
        if: runner.os != 'Windows'
      - run: harness/packages/node/check.sh target/dist
      - run: bash harness/packages/node/check-install.sh
        if: runner.os != 'Windows'
