#!/usr/bin/env bash
# Prints the CPU time of a cold `cargo build --release` of each revision given, such as that of the last release and HEAD.
# They are built side by side with one job each, so that a change in the machine's speed affects them alike.
# Cargo's report of the time for each crate is left in the target folder, as build-REVISION.html.
set -euo pipefail
cd "$(dirname "$0")/.."

reports=$(realpath "${CARGO_TARGET_DIR:-target}")
mkdir -p "$reports"
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
TIMEFORMAT='%U %S'

build() {
  local revision=$1 source
  source=$(mktemp -d -p "$folder")
  git archive "$revision" | tar --extract --directory "$source"
  cd "$source"
  cargo fetch --locked --quiet
  { time CARGO_TARGET_DIR=target cargo build --locked --release --quiet --jobs 1 --timings 2>&3; } 3>&2 2>"$source.time"
  cp target/cargo-timings/cargo-timing.html "$reports/build-${revision//\//-}.html"
  awk -v revision="$revision" '{ printf "%s: %.1f minutes of CPU time\n", revision, ($1 + $2) / 60 }' "$source.time"
}

builds=()
for revision in "$@"; do
  build "$revision" &
  builds+=($!)
done
failed=0
for build in "${builds[@]}"; do
  wait "$build" || failed=1
done
exit "$failed"
