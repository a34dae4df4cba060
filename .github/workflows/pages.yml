# Publishes the site after the quick checks. checks.yml runs the rest at the same time.
# In a fork, set Settings > Pages > Source to "GitHub Actions" once.
name: Publish

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

# A branch's runs take turns, so a slow one can't finish after a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  build:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - run: npm ci --no-audit --no-fund
      - run: npm run typecheck
      - run: npm test
      - run: npm run test:site
        env:
          CHROME_BIN: google-chrome
      - run: npm run build
        env:
          # Optional: see docs/hosting.md.
          GRIDCHOMP_SERVER: ${{ vars.GRIDCHOMP_SERVER }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      # An old run can be started again by hand, so only the branch's newest commit is published.
      - id: newest
        run: |
          sha=$(gh api "repos/$GITHUB_REPOSITORY/git/ref/heads/$GITHUB_REF_NAME" --jq .object.sha)
          echo "sha=$sha" >> "$GITHUB_OUTPUT"
          [ "$sha" = "$GITHUB_SHA" ] || echo "::notice::Not published: the branch has moved on to $sha."
        env:
          GH_TOKEN: ${{ github.token }}
      - id: deployment
        if: steps.newest.outputs.sha == github.sha
        uses: actions/deploy-pages@v5
