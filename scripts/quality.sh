#!/usr/bin/env bash
. scripts/tools.sh
data=$(cd "$CALLER_FOLDER" && realpath "${1:?Usage: ./dev quality DATA_FOLDER [NAME...] [--meaning=off]}")

need_command
need_python bench bench/requirements.txt
python3 bench/quality.py "$TOPICARY" "$data" "${@:2}"
