#!/usr/bin/env bash
# Prints where the server's time goes under the comparison's workload. Run it from the root of the checkout.
set -euo pipefail

command -v perf >/dev/null || { echo "The profile needs perf (Debian's linux-perf)." >&2; exit 1; }
loadtest=${CARGO_TARGET_DIR:-target}/release/hunchless-loadtest
samples=$(mktemp -d)
trap 'rm -r "$samples"' EXIT

# Built first, so that the compiler is not sampled.
cargo build --locked --release
cargo build --locked --release -p hunchless-loadtest
perf record --quiet --event cpu-clock --freq 999 --output "$samples/data" -- \
  "$loadtest" compare --servers hunchless --rate 5000 --repeats 1

# The timed stage is the server's last 4 s. Before it come connecting and dealing, and after it the leaving.
end=$(perf script --input "$samples/data" --comms writer --fields time | tail -n 1 | tr -d ' :')
window=$(awk -v end="$end" 'BEGIN { printf "%.3f,%.3f", end - 3.5, end - 0.5 }')
report() {
  perf report --input "$samples/data" --stdio --quiet --time "$window" --comms 'actix-rt|system,writer' "$@"
}
echo "By thread and library:"
report --percentage relative --sort comm,dso
echo "The costliest functions:"
report --percentage relative --sort dso,symbol --percent-limit 1
