#!/usr/bin/env bash
. scripts/tools.sh
data=$(cd "$CALLER_FOLDER" && realpath "${1:?Usage: ./dev sorting DATA_FOLDER}")

need_command
python3 bench/sorting.py "$TOPICARY" "$data" "${@:2}"
