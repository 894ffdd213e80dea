name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container:
      image: python:3.11-bookworm # Debian, whose Chromium and Firefox ESR the tests drive
      # The sandbox makes namespaces and mounts /proc, which Docker's seccomp and AppArmor profiles
      # and its masked /proc forbid. Without --init, nothing reaps the programs that tests kill.
      options: --privileged --init
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Allow user namespaces, which the runner's Ubuntu restricts
        run: |
          setting=/proc/sys/kernel/apparmor_restrict_unprivileged_userns
          if [ -e "$setting" ]; then echo 0 > "$setting"; fi
      - run: bash .ci/run
        env:
          HOME: /root # Firefox refuses to run as root in the runner's HOME, which root does not own
