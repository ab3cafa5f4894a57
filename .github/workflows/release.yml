# Publishes dist/release for a tag such as v0.3.0.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check-tag:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: The tag is the version that the page shows
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version package.json)"

  test:
    needs: check-tag
    uses: ./.github/workflows/test.yml

  publish:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: release
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          DOCS: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}/docs
        run: |
          gh release create "$GITHUB_REF_NAME" release/* --verify-tag \
            --title "Circlework ${GITHUB_REF_NAME#v}" \
            --notes "[Учителю]($DOCS/teachers.ru.md) · [How to upgrade]($DOCS/changelog.md)"
