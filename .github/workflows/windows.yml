# The native build, with Microsoft's compiler. The packages are built on Linux: see docs/releasing.md.
name: Windows

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # The two installers that every Sova puts into a release for players.
  installers:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update
      - run: rustup default 1.95
      - run: npm run package:installers
      - uses: actions/upload-artifact@v4
        with:
          name: installers
          if-no-files-found: error
          path: target/installers/

  build:
    needs: installers
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      # The oldest Rust that Cargo.toml allows. A newer clippy would bring lints that no commit asked for.
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt --no-self-update
      - run: rustup default 1.95
      - run: npm test
      - run: cargo build --release --locked --workspace --bins
      - run: Copy-Item src-tauri/crates/glyphs/fonts/Fonts-LICENSE.txt target/release
      - uses: actions/download-artifact@v4
        with:
          name: installers
          path: target/release
      - uses: actions/upload-artifact@v4
        with:
          name: sova-windows
          if-no-files-found: error
          path: |
            target/release/sova-app.exe
            target/release/sova.exe
            target/release/sova-installer.exe
            target/release/sova-installer
            target/release/Fonts-LICENSE.txt
