#!/usr/bin/env bash
. scripts/tools.sh
need_rust
need_node
need_python test tests/requirements.txt

cargo fmt --all
prettier --log-level warn --write '**/*.{js,ts,css}'
ruff format --quiet
