#!/usr/bin/env bash
# Prints one hash of everything that the built client is made from: each file's name and content.
set -euo pipefail
cd "$(dirname "$0")/../.."

files=$(
  git ls-files --cached --others --exclude-standard -- \
    Cargo.lock Cargo.toml engine/Cargo.toml engine/src engine/data schema/src/wire client-web \
    ':!client-web/dist' ':!client-web/tests' ':!client-web/e2e' ':!*.md' |
    LC_ALL=C sort -u | while read -r file; do [ ! -f "$file" ] || echo "$file"; done
)
{
  echo "$files"
  git hash-object --stdin-paths <<<"$files"
} | git hash-object --stdin
