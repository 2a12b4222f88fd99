#!/usr/bin/env bash
# Prints where the time of all the server's threads goes under a comparison's workload. Run it from the root of the checkout:
#   loadtest/profile.sh [bursts|rounds [TAPS_PER_SECOND [SERVER]]]
# If HUNCHLESS_BINARY is set, that server is profiled instead of the checkout's.
set -euo pipefail

workload=${1:-bursts}
case $workload in
  bursts) seconds=4 rate=${2:-5000} ;;
  rounds) seconds=20 rate=${2:-2500} ;;
  *) echo "The workload is bursts or rounds." >&2; exit 2 ;;
esac
server=${3:-hunchless}
case $server in
  hunchless | hunchless_postgres | hunchless_distant_postgres) nodes=1 ;;
  hunchless_two_nodes) nodes=2 ;;
  *) echo "The server is hunchless, hunchless_postgres, hunchless_distant_postgres or hunchless_two_nodes." >&2; exit 2 ;;
esac
command -v perf >/dev/null || { echo "The profile needs perf (Debian's linux-perf)." >&2; exit 1; }
cargo build --locked --release -p hunchless-loadtest

samples=$(mktemp -d)
"${CARGO_TARGET_DIR:-target}/release/hunchless-loadtest" compare --workload "$workload" --servers "$server" \
  --rate "$rate" --seconds "$seconds" --repeats 1 &
bots=$!
trap 'kill "$bots" 2>/dev/null || true; rm -r "$samples"' EXIT

find_nodes() {
  pgrep --parent "$bots" --full "$@" -- --fixed-boards
}
until [ "$(find_nodes --count)" = "$nodes" ]; do
  kill -0 "$bots" 2>/dev/null || exit 1
  sleep 0.1
done
# perf misses a thread that begins while it attaches, so the server gets time to start its own.
sleep 2
# This follows the threads that the server starts later too, and ends when the server does.
perf record --quiet --event cpu-clock --freq 999 --output "$samples/data" --pid "$(find_nodes --delimiter ,)"
wait "$bots"

# The timed stage is the server's last seconds. Before it come connecting and dealing, and after it the leaving.
end=$(perf script --input "$samples/data" --fields time | tail -n 1 | tr -d ' :')
window=$(awk -v end="$end" -v seconds="$seconds" 'BEGIN { printf "%.3f,%.3f", end - seconds + 0.5, end - 0.5 }')
report() {
  perf report --input "$samples/data" --stdio --quiet --time "$window" "$@"
}
echo "By thread and library:"
report --sort comm,dso --percent-limit 0.1
echo "The costliest functions:"
report --sort dso,symbol --percent-limit 0.5
