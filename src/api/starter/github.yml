name: puzzles
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Install hackenbush
        env:
          HACKENBUSH_GIT: ${{ vars.HACKENBUSH_GIT }}
        run: cargo install --locked --git "${HACKENBUSH_GIT:?set this repository variable to the git address of hackenbush}" hackenbush
      - run: hackenbush check --format github --deny-warnings
      - run: hackenbush fmt --check
