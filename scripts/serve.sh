#!/usr/bin/env bash
. scripts/tools.sh
bash scripts/site.sh release
exec node scripts/serve.js "$@"
