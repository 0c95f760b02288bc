# Builds the web page and the command for each system, and drafts a release that holds them.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable && web/build
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: web/dist/hackenbush.html

  command:
    needs: page
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, ending: .exe }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      ENDING: ${{ matrix.ending }}
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - run: rustup update stable --no-self-update && rustup target add "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      # The page goes beside the program, where `export page` looks for it.
      - uses: actions/download-artifact@v4
        with:
          name: page
          path: hackenbush
      - run: |
          cp -R "target/$TARGET/release/hackenbush$ENDING" README.md LICENSE-* docs puzzles hackenbush/
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "hackenbush-$TARGET.zip" hackenbush
          else
            tar -czf "hackenbush-$TARGET.tar.gz" hackenbush
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: hackenbush-${{ matrix.target }}.*

  release:
    needs: [page, command]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes --repo "$GITHUB_REPOSITORY" files/*
        env:
          GH_TOKEN: ${{ github.token }}
