# Copy to .github/workflows/vouched-recheck.yml, and recheck_agent.py to .github/. Make its key with:
#   vouched keys create rechecker --owner team --project OWNER/REPOSITORY
name: Vouched re-checks

on:
  schedule:
    - cron: "17 5 * * 1-5"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  recheck:
    runs-on: ubuntu-latest
    timeout-minutes: 55
    env:
      VOUCHED_URL: ${{ vars.VOUCHED_URL }}
      VOUCHED_API_KEY: ${{ secrets.VOUCHED_RECHECK_KEY }}
      VOUCHED_SOURCE: ${{ vars.VOUCHED_SOURCE }} # The git URL of your copy of Vouched.
      AGENT_COMMAND: ${{ vars.AGENT_COMMAND }} # Reads a prompt on standard input. Install it in a step below.
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install "git+$VOUCHED_SOURCE#subdirectory=clients/python"
      - run: python .github/recheck_agent.py sh -c "$AGENT_COMMAND"
