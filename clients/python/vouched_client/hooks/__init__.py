"""`vouched hook AGENT`. It runs on every tool call, so it imports as little as it can, as late as it can."""
