#!/usr/bin/env bash
# Proves each package from outside the checkout, as a stranger would use it. It publishes nothing.
# Name parts (site, npm, crates) to run only those.
. scripts/tools.sh
need_site_tools
need_chromium
parts=("$@")
[ $# -gt 0 ] || parts=(site npm crates)

export TOPICARY_REQUIRE_MODELS=1
bash scripts/models.sh
if [ "${parts[*]}" != crates ]; then
  bash scripts/site.sh release
  node scripts/npm-package.js
fi

files=()
for part in "${parts[@]}"; do files+=("tests/release/$part.test.js"); done
node --test --test-reporter=spec --test-concurrency=1 "${files[@]}"
