name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  debian-12:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
