name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  archive:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64, binary: minesweeper }
          - { os: windows-latest, name: windows-x86_64, binary: minesweeper.exe }
          - { os: macos-latest, name: macos-arm64, binary: minesweeper }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: scripts/system-packages build
      - run: cargo build --release --locked
        env:
          # Where the links that the game shares will point.
          MINESWEEPER_WEB_ADDRESS: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
      - name: Pack the game with its assets
        env:
          NAME: minesweeper-${{ github.ref_name }}-${{ matrix.name }}
          BINARY: ${{ matrix.binary }}
        run: |
          mkdir "$NAME" out
          cp -r "target/release/$BINARY" assets README.md docs "$NAME"
          cp "$(find ~/.cargo/registry/src -name LICENSE-Inter.txt | head -n 1)" "$NAME"
          if [[ $BINARY == *.exe ]]; then 7z a "out/$NAME.zip" "$NAME"; else tar czf "out/$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.name }}
          path: out

  publish:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./minesweeper-*
        env:
          GH_TOKEN: ${{ github.token }}

  web:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: scripts/web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
