name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, command: .ci/run }
          - { os: macos-latest, command: go test ./... }
          - { os: windows-latest, command: go test ./... }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # "make lint" compares the API with the release's
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: ${{ matrix.command }}

  package:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, system: linux }
          - { os: ubuntu-latest, system: windows }
          - { os: ubuntu-latest, system: android }
          - { os: macos-latest, system: macos }
          - { os: macos-latest, system: ios }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: make package-${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: .build/packages/*
          include-hidden-files: true
