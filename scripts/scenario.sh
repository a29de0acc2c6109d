#!/usr/bin/env bash
# Runs one file of scenarios, or those in it whose names match a pattern. It builds nothing.
. scripts/tools.sh
name=$(basename "${1:?Name a file of tests/scenarios/}" .test.js)
[ -f "tests/scenarios/$name.test.js" ] || fail "There is no tests/scenarios/$name.test.js."
[ -f dist/index.html ] || fail "There is no site to test: run ./dev site first."
need_scenario_tools

exec node --test --test-reporter=spec ${2:+"--test-name-pattern=$2"} "tests/scenarios/$name.test.js"
