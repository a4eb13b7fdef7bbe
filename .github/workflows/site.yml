# Builds the site and publishes it. In the repository's settings, the source of Pages must be "GitHub Actions".
name: site
on:
  workflow_dispatch:
  push:
    branches: [main]
permissions:
  contents: read
concurrency: pages
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - run: make site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
