#!/usr/bin/env bash
# Prints one hash of everything that the built client is made from, and of nothing else:
# a change to the server or to its dependencies leaves it as it is. It is the same on any machine.
set -euo pipefail
cd "$(dirname "$0")/../.."
export LC_ALL=C

# Each source file's name and content.
sources() {
  local files
  files=$(
    git ls-files --cached --others --exclude-standard -- \
      engine ':!engine/tests' ':!engine/benches' schema/src/lib.rs schema/src/wire \
      client-web ':!client-web/dist' ':!client-web/tests' ':!client-web/e2e' ':!client-web/bench' \
      ':!client-web/playwright.config.ts' ':!client-web/eslint.config.js' \
      ':!client-web/.dependency-cruiser.js' ':!client-web/.prettier*' ':!*.md' |
      sort -u | while read -r file; do [ ! -f "$file" ] || echo "$file"; done
  )
  echo "$files"
  git hash-object --stdin-paths <<<"$files"
}

# The crates that the given packages are built from, each with its version and features. They are
# listed for every platform, and without the checkout's path, so that no machine shows in them.
crates() {
  local manifest tree
  manifest=$(cargo locate-project --workspace --message-format plain)
  tree=$(cargo tree --locked --quiet --color never --target all --edges normal,build \
    --prefix none --no-dedupe --format '{p} {f}' "$@")
  sort -u <<<"${tree//"${manifest%/*}"/.}"
}

# The wasm profile, the release profile that it inherits, and the edition, without comments.
settings() {
  awk '/^\[/ { wanted = /^\[(profile\.(wasm|release)|workspace\.package)[].]/ }
    wanted && !/^[ \t]*(#|$)/' Cargo.toml
}

# Nothing is printed unless every part succeeds. The two lists of crates match the two builds in generate.sh.
inputs=$(
  set -e
  sources
  crates -p hunchless-wasm -p hunchless-wasm-names
  crates -p hunchless-codegen
  settings
)
git hash-object --stdin <<<"$inputs"
