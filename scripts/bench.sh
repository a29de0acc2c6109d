#!/usr/bin/env bash
# Builds what the benchmark measures, unless it is given --as-built, and runs it.
. scripts/tools.sh
need_site_tools
need_chromium
need_python bench bench/requirements.txt

[[ " $* " == *" --as-built "* ]] || bash scripts/build.sh >&2
cargo build --quiet --release --target wasm32-unknown-unknown --package topicary-floor
wasm-bindgen --target web --out-dir target/floor target/wasm32-unknown-unknown/release/topicary_floor.wasm
cargo build --quiet --release --package topicary-models --example encode
npm install --silent --no-audit --no-fund --prefix target/onnxruntime-web onnxruntime-web@1.31

exec node bench/run.js "$@"
