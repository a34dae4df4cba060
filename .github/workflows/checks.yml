# Runs every check. The site doesn't wait for this: pages.yml publishes it after the quick checks.
name: Check

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    # The names of WebKit's packages differ between releases of Ubuntu, so this one is pinned.
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      # The runner comes with Chrome, Firefox and geckodriver.
      - run: .ci/run
        env:
          CHROME_BIN: google-chrome
