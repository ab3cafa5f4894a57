# Lints, tests and makes the release. The workflows that publish call this one first.
name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # Debian as root, where the scripts install the browsers and compilers that tests need.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    env:
      CIRCLEWORK_CACHE: /opt/circlework
      # On the same mount, so that 4 GB of tools are linked and not copied. A runner has 14 GB of disk.
      CONDA_PKGS_DIRS: /opt/conda-packages
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Keep the toolchain between runs
        uses: actions/cache@v5
        with:
          path: ${{ env.CIRCLEWORK_CACHE }}
          key: toolchain-${{ hashFiles('scripts/setup/**') }}
      - run: .ci/run
      - run: npm run release
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: dist/release
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
