# Judges the files that a pull request changes, and writes the result as the job's summary.
name: gridjudge

env:
  # Put here the URL that you cloned gridjudge from. A pull request from a fork is given no
  # repository variables or secrets, so it has to stand in this file.
  GRIDJUDGE_GIT: https://github.com/OWNER/gridjudge

on:
  # Never `pull_request_target`: that would run a stranger's code with the repository's secrets.
  pull_request:
  # A push only builds gridjudge. Every pull request can use the cache of the default branch.
  push:
    branches: [main, master]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  judge:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - name: Find gridjudge's newest commit
        id: newest
        run: |
          if ! head=$(git ls-remote --exit-code "$GRIDJUDGE_GIT" HEAD); then
            echo "::error::Set GRIDJUDGE_GIT in this workflow to gridjudge's repository."
            exit 1
          fi
          echo "commit=${head%%[[:space:]]*}" >>"$GITHUB_OUTPUT"
          echo "$HOME/gridjudge/bin" >>"$GITHUB_PATH"
      - uses: actions/cache/restore@v5
        id: cache
        with:
          path: ~/gridjudge
          key: gridjudge-ubuntu-24.04-${{ steps.newest.outputs.commit }}
      - name: Build gridjudge
        if: steps.cache.outputs.cache-hit != 'true'
        env:
          COMMIT: ${{ steps.newest.outputs.commit }}
        run: cargo install --locked --git "$GRIDJUDGE_GIT" --rev "$COMMIT" --root ~/gridjudge gridjudge
      # Saved now: before anybody's program runs, and whatever the verdicts are.
      - uses: actions/cache/save@v5
        if: steps.cache.outputs.cache-hit != 'true'
        with:
          path: ~/gridjudge
          key: ${{ steps.cache.outputs.cache-primary-key }}

      - uses: actions/checkout@v6
        if: github.event_name == 'pull_request'
        with:
          fetch-depth: 2
          persist-credentials: false
      - name: Judge the changed files
        if: github.event_name == 'pull_request'
        # In a folder, files for other problems are skipped, where naming them would be an error.
        run: |
          mkdir "$RUNNER_TEMP/changed"
          git diff -z --name-only --diff-filter=d HEAD^ HEAD |
            xargs -0 -r cp --parents --no-dereference -t "$RUNNER_TEMP/changed" --
          cd "$RUNNER_TEMP/changed"
          status=0
          gridjudge check . --locale ko --format markdown \
            >>"$GITHUB_STEP_SUMMARY" 2>../errors.txt || status=$?
          cat ../errors.txt
          # A pull request with nothing to judge passes.
          if grep -qE '^오류: (채점할 파일|\.: 폴더에 소스 파일)이 없습니다' ../errors.txt; then exit 0; fi
          exit "$status"
