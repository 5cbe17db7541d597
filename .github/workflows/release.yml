name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # Where the links that the game shares will point. Without a Pages site, it offers only codes.
  address:
    runs-on: ubuntu-24.04
    permissions:
      pages: read
    outputs:
      site: ${{ steps.pages.outputs.base_url }}
    steps:
      - id: pages
        uses: actions/configure-pages@v6
        continue-on-error: true

  archive:
    needs: address
    strategy:
      matrix:
        include:
          # A binary needs the glibc that it was built against, or a newer one.
          - { os: ubuntu-24.04, container: "buildpack-deps:jammy", name: linux-x86_64, binary: minesweeper }
          - { os: windows-2025, name: windows-x86_64, binary: minesweeper.exe }
          - { os: macos-26, name: macos-arm64, binary: minesweeper }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - name: Install rustup
        if: matrix.container
        run: |
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --profile minimal --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - run: rustup default 1.95.0
      - run: scripts/system-packages build
      - run: cargo build --release --locked
        env:
          MINESWEEPER_WEB_ADDRESS: ${{ needs.address.outputs.site && format('{0}/', needs.address.outputs.site) }}
      - name: Check that it starts on Ubuntu 22.04 and Debian 12
        if: matrix.container
        run: scripts/check-glibc target/release/minesweeper 2.35
      - name: Pack the game with its assets
        env:
          NAME: minesweeper-${{ github.ref_name }}-${{ matrix.name }}
          BINARY: ${{ matrix.binary }}
        run: |
          mkdir "$NAME" out
          if [[ $RUNNER_OS == macOS ]]; then
            scripts/mac-app "target/release/$BINARY" "$NAME"
          else
            cp -r "target/release/$BINARY" assets "$NAME"
          fi
          cp -r README.md docs "$NAME"
          cp "$(find ~/.cargo/registry/src -name LICENSE-Inter.txt | head -n 1)" "$NAME"
          if [[ $BINARY == *.exe ]]; then 7z a "out/$NAME.zip" "$NAME"; else tar czf "out/$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v6
        with:
          name: archive-${{ matrix.name }}
          path: out

  publish:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./minesweeper-*
        env:
          GH_TOKEN: ${{ github.token }}
