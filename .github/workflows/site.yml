name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # .ci/run installs packages by the names that they have in this release.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      # .ci/run builds actionlint with Go.
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      # Clippy's lints change with each release, so the version is fixed.
      - run: rustup toolchain install 1.95.0 && rustup default 1.95.0
      - run: bash .ci/run
        env:
          # The test of MP4 needs H.264, which plain Chromium builds leave out.
          CHROMIUM_PATH: /usr/bin/google-chrome
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
