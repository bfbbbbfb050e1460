# Opens a pull request that applies the pending changesets, and publishes when that is merged: the packages to
# npm, and the executables, the VS Code extension, the playground and the manual's site as files of a GitHub release.
# It does nothing until the repository has the variable RELEASE=true and the secret NPM_TOKEN.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    if: vars.RELEASE == 'true'
    runs-on: ubuntu-latest
    outputs:
      published: ${{ steps.changesets.outputs.published }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm test
      - run: npm run check-install
      - id: changesets
        uses: changesets/action@v1
        with:
          createGithubReleases: false
          version: npm run changeset -- version
          publish: npm run changeset -- publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}

  executables:
    needs: release
    if: needs.release.outputs.published == 'true'
    strategy:
      matrix:
        include:
          - { os: windows-latest, file: fl.exe }
          - { os: ubuntu-latest, file: fl }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm test -- tools/executables
      - run: npm run executables
      - run: executables/${{ matrix.file }} check test-corpus/fighters-legacy --strict
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: executables
          if-no-files-found: error

  downloads:
    needs: executables
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm run vsix
      - run: npm run site
      - uses: actions/download-artifact@v4
        with:
          path: built
      - name: Gather the files
        run: |
          mkdir downloads
          cp built/windows-latest/fl.exe built/windows-latest/LICENSES.txt packages/apps/vscode/dist/fl.vsix downloads
          # An artifact loses its mode, and a download would too.
          chmod +x built/ubuntu-latest/fl
          tar -czf downloads/fl-linux-x64.tar.gz -C built/ubuntu-latest fl LICENSES.txt
          (cd site/playground && zip -qr "$GITHUB_WORKSPACE/downloads/fl-playground.zip" .)
          (cd site && zip -qr "$GITHUB_WORKSPACE/downloads/fl-site.zip" .)
      - name: Make the release
        env:
          GH_TOKEN: ${{ secrets.GITHUB_TOKEN }}
        run: |
          version=$(node -p "require('./packages/apps/cli/package.json').version")
          gh release create "v$version" downloads/* --target "$GITHUB_SHA" --title "fl $version" --generate-notes
