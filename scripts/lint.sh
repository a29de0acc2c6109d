#!/usr/bin/env bash
. scripts/tools.sh
need_rust
need_node
need_python test tests/requirements.txt
need_program shellcheck shellcheck

step "Formatting"
cargo fmt --all --check
prettier --log-level warn --check '**/*.{js,ts,css}'
ruff format --quiet --check

step "Shell, JavaScript and Python"
git ls-files -z '*.sh' dev .ci/run | xargs -0 shellcheck --external-sources
eslint --max-warnings 0
tsc
tsc --project web/site/tsconfig.worker.json
ruff check --quiet
git ls-files -z '*.py' ':!tests' | xargs -0 -r mypy

step "Clippy"
cargo clippy --quiet --workspace --all-targets -- -D warnings
