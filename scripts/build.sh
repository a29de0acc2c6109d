#!/usr/bin/env bash
. scripts/tools.sh
bash scripts/models.sh
bash scripts/site.sh release
node scripts/npm-package.js
cargo build --release --bin topicary
echo "The site is in dist/, the npm package in target/npm/, and the command is target/release/topicary."
