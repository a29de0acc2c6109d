#!/usr/bin/env bash
. scripts/tools.sh
data=$(cd "$CALLER_FOLDER" && realpath "${1:?Usage: ./dev sorting DATA_FOLDER}")

if [[ -z ${TOPICARY:-} ]]; then
  need_rust
  cargo build --profile quick -p topicary --no-default-features
fi
python3 bench/sorting.py "${TOPICARY:-target/quick/topicary}" "$data" "${@:2}"
