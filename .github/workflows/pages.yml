name: Test and deploy

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  ASTRO_TELEMETRY_DISABLED: "1"

jobs:
  # A change to words alone skips the tests, and is held only to the build.
  changes:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
    outputs:
      code: ${{ steps.compare.outputs.code }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      # It compares with the last run that passed, so that words cannot carry failing code out.
      - id: compare
        run: |
          passed=$(gh run list --workflow pages.yml --branch "$BRANCH" --status success \
            --json event,headSha --jq 'map(select(.event != "pull_request"))[0].headSha // ""')
          if git diff --quiet "${passed:-$BEFORE}" HEAD -- . ':!content' ':!docs' ':!README.md'; then
            echo code=false >>"$GITHUB_OUTPUT"
          else
            echo code=true >>"$GITHUB_OUTPUT"
          fi
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: ${{ github.event.repository.default_branch }}
          BEFORE: ${{ github.event.pull_request.base.sha || github.event.before }}

  test:
    needs: changes
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - if: needs.changes.outputs.code == 'true'
        run: npm run lint && npm run test:full
      - name: Formatting, which never stops a deploy
        if: needs.changes.outputs.code == 'true'
        run: npx prettier --check .
        continue-on-error: true
      # On the default branch, the deploy's own build is the check.
      - if: needs.changes.outputs.code == 'false' && (github.event_name == 'pull_request' || github.ref_name != github.event.repository.default_branch)
        run: npm run build

  deploy:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      # Shows a mistake in content/ on the run's summary page.
      - run: echo "::add-matcher::.github/content-mistakes.json"
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm run build
        env:
          SITE_URL: ${{ steps.pages.outputs.origin }}
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
          RELAY_URL: ${{ vars.RELAY_URL }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v5
