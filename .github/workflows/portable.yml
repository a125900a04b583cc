name: Portable builds

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux that GitHub is not retiring, since a build runs only on systems as new as its own.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Build
        run: python build_portable.py
      - name: Launch it and score a word
        run: python run_tests.py -rs tests/test_portable.py
        env:
          TUTOR_PORTABLE: dist/pronunciation-tutor
      # An artifact's own zip would drop the links and the right to run.
      - name: Pack
        run: |
          if [ "$RUNNER_OS" = Windows ]; then
            (cd dist && 7z a ../pronunciation-tutor-Windows.zip pronunciation-tutor)
          else
            tar -czf "pronunciation-tutor-$RUNNER_OS.tar.gz" -C dist pronunciation-tutor
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: pronunciation-tutor-${{ runner.os }}
          path: pronunciation-tutor-${{ runner.os }}.*
          if-no-files-found: error
