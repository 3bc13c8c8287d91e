name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  # The oldest system also runs the linters, and the newest compiler.
  debian-12:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: bash .ci/run

  current:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        system: ['debian:stable', 'ubuntu:24.04', 'ubuntu:latest']
    container: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: scripts/run
      - run: scripts/test

  fedora:
    runs-on: ubuntu-latest
    container: fedora:latest
    timeout-minutes: 60
    steps:
      - run: dnf install --assumeyes findutils gawk
      - uses: actions/checkout@v4
      - run: scripts/packages fedora test | xargs dnf install --assumeyes
      # Fedora's own ffmpeg cannot write H.264, which some tests do.
      - run: |
          dnf install --assumeyes "https://mirrors.rpmfusion.org/free/fedora/rpmfusion-free-release-$(rpm -E %fedora).noarch.rpm"
          dnf install --assumeyes --allowerasing ffmpeg
      - run: scripts/run
      - run: scripts/test
