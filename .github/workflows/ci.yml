name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
      - run: .ci/run

  lowest-versions:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install uv && .ci/lowest

  # Much of the suite needs Linux. This is what a user of another system does first.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
      - run: pip install . pytest hypothesis
      - name: Make a first check, which finds a key
        run: |
          edgeguard check examples/release-signing.json > report.txt || test $? -eq 1
          grep "private key" report.txt
      - name: Install the hooks
        run: |
          for host in claude-code codex gemini cursor copilot opencode; do edgeguard install $host; done
          edgeguard doctor
      - name: Test the hooks and their command
        run: pytest tests/hooks/test_{hosts,jsonc,launch}.py
