#!/usr/bin/env bash
# Installs the packages of the Colyseus peers, with Bun among them, and prints the path of a Node that can run one.
set -euo pipefail
cd "$(dirname "$0")/colyseus"

node=$(../../.ci/find-node)
if [ ! node_modules/.installed -nt package-lock.json ]; then
  PATH=$(dirname "$node"):$PATH npm ci --no-audit --no-fund >&2
  touch node_modules/.installed
fi
echo "$node"
