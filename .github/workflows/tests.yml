# Pages calls this for each push to main, and publishes the site that it leaves.
name: Tests

on:
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  PUSHPOP_HOME: ${{ github.workspace }}/dist/home
  PUSHPOP_TEST_RUNTIME: ${{ github.workspace }}/dist/runtime

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, python: "3.12" }
          - { system: windows-latest, python: "3.11" }
          - { system: macos-latest, python: "3.13" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Download the runtime, and build the site
        run: |
          python build/play.py web --offline --out dist/site
          cp -r dist/home/cache/pyodide-* dist/runtime
      - run: python build/check.py -m "not browser"

  site:
    # It comes with Chrome, Firefox and geckodriver.
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install WebKit
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends webkit2gtk-driver xvfb
      - name: Download the runtime, and build the site
        run: |
          python build/play.py web --offline --out dist/site
          cp -r dist/home/cache/pyodide-* dist/runtime
      # The same code and runtime always build the same site, so the tests' is the published one.
      - name: Play it in Chrome, Firefox and WebKit
        run: python build/check.py -m browser
        env:
          CHROMIUM: google-chrome
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site
