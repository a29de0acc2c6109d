#!/usr/bin/env bash
. scripts/tools.sh
bash scripts/site.sh release
cargo build --release --bin topicary
echo "The site is in dist/ and the command is target/release/topicary."
