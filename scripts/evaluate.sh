#!/usr/bin/env bash
. scripts/tools.sh
data=$(cd "$CALLER_FOLDER" && realpath "${1:?Usage: ./dev evaluate DATA_FOLDER}")

need_command
python3 bench/papers.py "$TOPICARY" "$data" docs/evaluation.md
