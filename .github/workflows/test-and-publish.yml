name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# A branch's runs go one at a time, tests and all, so an older site can't go live after a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # Tests build earlier releases from history.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: war/site
          overwrite: true

  # Needs the repository's Settings > Pages > Source to be "GitHub Actions".
  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - name: Refuse to publish an old commit again
        if: github.run_attempt != 1
        run: git ls-remote origin "$GITHUB_REF" | grep "^$GITHUB_SHA"
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: war/site
      - id: pages
        uses: actions/configure-pages@v6
      - run: make .venv/run.stamp && .venv/bin/war build public --url "$SITE_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      # A re-run still sees the last attempt's artifact, and two of one name can't be deployed.
      - uses: actions/upload-pages-artifact@v5
        with:
          name: github-pages-${{ github.run_attempt }}
          path: public
      - id: deploy
        uses: actions/deploy-pages@v5
        with:
          artifact_name: github-pages-${{ github.run_attempt }}
