# A tag such as v1.2.3 gives a draft release, with an archive for each system, Debian packages and their checksums.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions: {}

jobs:
  version:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: The tag names the version in Cargo.toml
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: The committed client was built from these sources
        run: |
          rustup toolchain install 1.95 --profile minimal
          RUSTUP_TOOLCHAIN=1.95 make bundle-is-current

  build:
    needs: version
    strategy:
      matrix:
        include:
          # In Debian 12, so that the binary needs no newer glibc than it has.
          - { name: linux-x86_64, runner: ubuntu-24.04, container: "rust:1.95-bookworm" }
          - { name: linux-arm64, runner: ubuntu-24.04-arm, container: "rust:1.95-bookworm" }
          - { name: macos-arm64, runner: macos-15 }
          - { name: macos-x86_64, runner: macos-15-intel }
          - { name: windows-x86_64, runner: windows-2025 }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    permissions:
      contents: read
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update
      # In each system's own shell: on Windows, the Perl that comes with bash cannot build OpenSSL.
      - run: cargo build --locked --release
      - name: The binary starts
        run: target/release/hunchless --version
        shell: bash
      - run: .ci/pack
        shell: bash
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: target/dist/*
          if-no-files-found: error

  # The only job that may write. It runs none of the project's code, and none of its dependencies'.
  draft:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum hunchless* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md." hunchless* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
