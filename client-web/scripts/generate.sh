#!/usr/bin/env bash
# Generates client-web/src/generated: the wire types, and the engine as WebAssembly with its bindings.
set -euo pipefail
cd "$(dirname "$0")/../.."

target=wasm32-unknown-unknown
out=client-web/src/generated
built=${CARGO_TARGET_DIR:-target}/browser

# The PATH of a toolchain that has the wasm target: the installed one, conda-forge's, or the installed one once rustup has added it.
wasm_path() {
  if [ -d "$(rustc --print target-libdir --target "$target")" ]; then
    echo "$PATH"
  elif command -v micromamba >/dev/null; then
    local version=1.96.0
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/hunchless/wasm-rust-$version
    [ -x "$prefix/bin/cargo" ] ||
      micromamba create -q -y -p "$prefix" -c conda-forge "rust=$version" "rust-std-$target=$version" >&2
    echo "$prefix/bin:$PATH"
  else
    rustup target add "$target" >&2 && echo "$PATH"
  fi
}

# Panic messages name source files. Keep this machine's folders out of them.
flags=--remap-path-prefix=$PWD=.
cargo fetch --locked --quiet
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
  flags+=$'\x1f'--remap-path-prefix=$registry=crates
done

path=$(wasm_path)
PATH=$path CARGO_ENCODED_RUSTFLAGS=$flags \
  cargo build --locked -p hunchless-wasm -p hunchless-wasm-names --profile wasm --target "$target" --target-dir "$built"

cargo build --locked -p hunchless-codegen
codegen=${CARGO_TARGET_DIR:-target}/debug/hunchless-codegen
rm -rf "$out"
"$codegen" types "$out/wire"
"$codegen" bindings "$built/$target/wasm/hunchless_wasm.wasm" "$out/engine" engine
"$codegen" bindings "$built/$target/wasm/hunchless_wasm_names.wasm" "$out/names" names
"$codegen" riddles >"$out/riddles.jsonl"
"$codegen" states >"$out/states.jsonl"
"$codegen" boards >"$out/boards.jsonl"
"$codegen" samples >"$out/samples.jsonl"
"$codegen" tutorial >"$out/tutorial.json"
"$codegen" schema >"$out/protocol.schema.json"
