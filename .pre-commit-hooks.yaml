- id: vouched-check
  name: vouched check
  description: Show the claims that the changes being committed make stale.
  entry: vouched check --base HEAD --local
  args: [--fail-on, stale]
  language: system
  pass_filenames: false
  always_run: true
