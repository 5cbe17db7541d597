name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95.0
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/minesweeper
            ~/.cargo/registry
          key: check-${{ hashFiles('Cargo.lock') }}
      - run: .ci/run
