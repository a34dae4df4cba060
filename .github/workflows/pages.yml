# In a fork, set Settings > Pages > Source to "GitHub Actions" once.
name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      # The tests pin the shipped mazes, and a fork that changes them must still be able to publish.
      - run: .ci/run
        continue-on-error: ${{ github.event.repository.fork }}
        env:
          CHROME_BIN: google-chrome
      - run: npm run build
        env:
          # Optional: see docs/hosting.md.
          GRIDCHOMP_SERVER: ${{ vars.GRIDCHOMP_SERVER }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  publish:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency:
      group: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
