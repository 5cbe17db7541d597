name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    # Each runner is named by its version, since `latest` moves to systems whose packages have other names.
    runs-on: ubuntu-24.04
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
