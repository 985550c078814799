name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      # STEPS
      - name: Keep the saved failures
        if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: failures
          path: target/misdeal
          if-no-files-found: ignore
