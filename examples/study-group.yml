# Judges the files that a pull request changes, and writes the result as the job's summary.
# Set the repository variable GRIDJUDGE_GIT to the URL that gridjudge is cloned from.
name: gridjudge

# Never `pull_request_target`: that would run a stranger's code with the repository's secrets.
on: pull_request

permissions:
  contents: read

jobs:
  judge:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
          persist-credentials: false
      - name: Install gridjudge
        env:
          GRIDJUDGE_GIT: ${{ vars.GRIDJUDGE_GIT }}
        run: cargo install --locked --git "$GRIDJUDGE_GIT" gridjudge
      - name: Judge the changed files
        shell: bash
        # In a folder, files for other problems are skipped, where naming them would be an error.
        run: |
          mkdir "$RUNNER_TEMP/changed"
          git diff -z --name-only --diff-filter=d HEAD^ HEAD |
            xargs -0 -r cp --parents --no-dereference -t "$RUNNER_TEMP/changed" --
          cd "$RUNNER_TEMP/changed"
          status=0
          gridjudge check . --locale ko -o ../summary.md 2>../errors.txt || status=$?
          cat ../errors.txt
          # With nothing to judge, there is no summary.
          [ -s ../summary.md ] || exit 0
          cat ../summary.md >>"$GITHUB_STEP_SUMMARY"
          exit "$status"
