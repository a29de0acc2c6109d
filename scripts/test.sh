#!/usr/bin/env bash
# Every check, the quickest first. The last line adds up the tests of all the runners.
. scripts/tools.sh
need_site_tools
need_scenario_tools
need_wasm_test_tools

log=$(mktemp)
site_log=$(mktemp)
summarise() {
  local status=$?
  [ -z "${site:-}" ] || kill -- "-$site" 2>/dev/null || true
  step "Done"
  for model in english multilingual; do
    [ -f "target/models/$model.stamp" ] || echo "Left out: the tests that need the $model model."
  done
  [ "$status" = 0 ] || echo "A check failed: see above."
  awk '/^test result:/ { passed += $4; failed += $6 }
       /^(ℹ|#) pass / { passed += $3 }
       /^(ℹ|#) (fail|cancelled) / { failed += $3 }
       END { printf "%d passed, %d failed\n", passed, failed }' "$log"
  rm -f "$log" "$site_log"
}
trap summarise EXIT
counted() { NO_COLOR=1 "$@" | tee -a "$log"; }

bash scripts/lint.sh

bash scripts/models.sh

# Linking a release takes one core, so the site is built beside the tests that do not need it.
set -m
bash scripts/site.sh release >"$site_log" 2>&1 </dev/null &
site=$!
set +m

step "Native tests"
counted cargo test --quiet --workspace --no-fail-fast

# Where rustup cannot reach its server, it waits without end.
if [ "$(uname -sm)" = "Linux x86_64" ] && have apt-get && have rustup &&
  timeout 120 rustup target add aarch64-unknown-linux-gnu; then
  step "NEON under an emulator"
  counted bash scripts/emulated.sh
else
  echo "Left out: NEON under an emulator, which needs x86-64 Linux with apt-get, and rustup with its server."
fi

step "Wasm tests in Chromium and Firefox"
# A slow machine is no failure.
export WASM_BINDGEN_TEST_TIMEOUT=300
for crate in web tests/parity; do
  counted wasm-pack test --headless --chrome --firefox --mode no-install "$crate"
done

step "The site"
wait "$site" || { cat "$site_log"; exit 1; }
site=

step "Scenarios"
counted node --test --test-reporter=spec --test-concurrency=2 tests/scenarios/*.test.js
