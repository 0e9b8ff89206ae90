name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - uses: actions/setup-node@v4
        with:
          node-version: "20"
      - uses: actions/setup-python@v5
        with:
          python-version: |
            pypy3.10
            3.11
      - run: python -m pip install online-judge-tools==11.5.1 setuptools
      - if: runner.os == 'macOS'
        run: brew install kotlin
      - run: rustup update stable
      - run: cargo test --locked
      - run: cargo build --locked --release
      - uses: actions/upload-artifact@v4
        with:
          name: gridjudge-${{ runner.os }}-${{ runner.arch }}
          path: target/release/gridjudge${{ runner.os == 'Windows' && '.exe' || '' }}
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - name: Publish the binaries
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          for folder in gridjudge-*/; do
            chmod +x "$folder"*
            zip -j "${folder%/}.zip" "$folder"*
          done
          gh release create "$GITHUB_REF_NAME" --generate-notes ./*.zip
