name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  # A Docker engine answers here, so the tests take NATS and Qdrant from testcontainers.
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
      - run: scripts/try-install

  compose:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    defaults:
      run:
        working-directory: deploy
    steps:
      - uses: actions/checkout@v5
      - run: printf 'LYRA_TOKEN=%s\nNATS_TOKEN=%s\n' "$(openssl rand -hex 24)" "$(openssl rand -hex 24)" > .env
      - run: docker compose build
      - run: docker compose up --detach --wait
      - name: Start a session
        run: |
          # shellcheck source=/dev/null
          source .env
          curl --fail-with-body --retry 30 --retry-delay 2 http://127.0.0.1:8420/health
          curl --fail-with-body --header "Authorization: Bearer $LYRA_TOKEN" \
            --json '{"venue": "Meadows", "stakes": "1/3", "buy_in": 300}' http://127.0.0.1:8420/session
      - if: failure()
        run: docker compose logs
