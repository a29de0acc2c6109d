#!/usr/bin/env bash
. scripts/tools.sh
data=$(cd "$CALLER_FOLDER" && realpath "${1:?Usage: ./dev fit DATA_FOLDER}")

need_rust
need_python bench bench/requirements.txt
cargo build --profile quick -p topicary-core --example name_evidence
python3 bench/fit.py target/quick/examples/name_evidence "$data"
