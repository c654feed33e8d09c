# Copy to .github/workflows/vouched.yml. Make its key with:
#   vouched keys create ci --owner team --mirror --project OWNER/REPOSITORY
name: Vouched

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    # Pull requests from forks get no secrets.
    if: github.event_name == 'push' || github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    env:
      VOUCHED_URL: ${{ vars.VOUCHED_URL }}
      VOUCHED_API_KEY: ${{ secrets.VOUCHED_API_KEY }}
      VOUCHED_SOURCE: ${{ vars.VOUCHED_SOURCE }} # The git URL of your copy of Vouched.
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: pipx install "git+$VOUCHED_SOURCE#subdirectory=clients/python"
      - name: Show the claims that this pull request breaks
        if: github.event_name == 'pull_request'
        run: vouched check --base "origin/$GITHUB_BASE_REF" --format github --fail-on stale
      - name: Open re-checks for the team
        if: github.event_name == 'push'
        run: vouched check --format github
