#!/usr/bin/env bash
# Prints the CPU time of a cold `cargo build --release` of each revision given, such as that of the last release and HEAD.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
TIMEFORMAT='%U %S'
for revision in "$@"; do
  mkdir "$folder/source"
  git archive "$revision" | tar --extract --directory "$folder/source"
  (
    cd "$folder/source"
    cargo fetch --locked --quiet
    { time CARGO_TARGET_DIR=target cargo build --locked --release --quiet 2>&3; } 3>&2 2>"$folder/time"
  )
  awk -v revision="$revision" '{ printf "%s: %.1f minutes of CPU time\n", revision, ($1 + $2) / 60 }' "$folder/time"
  rm -rf "$folder/source"
done
