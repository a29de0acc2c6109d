#!/usr/bin/env bash
# Builds what the benchmark measures, unless it is given --as-built, and runs it.
. scripts/tools.sh
need_site_tools
need_chromium
if [[ " $* " == *" --bertopic "* ]]; then
  need_python bertopic bench/bertopic-requirements.txt
  pip install --quiet --disable-pip-version-check --no-deps bertopic==0.17.4
  BERTOPIC_PYTHON=$(type -P python)
  export BERTOPIC_PYTHON
fi
need_python bench bench/requirements.txt

[[ " $* " == *" --as-built "* ]] || bash scripts/build.sh >&2

exec node bench/run.js "$@"
