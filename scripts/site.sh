#!/usr/bin/env bash
# Writes the static site to dist/, compiled with the named cargo profile.
. scripts/tools.sh
need_site_tools

bash scripts/models.sh english

export TOPICARY_PROFILE=${1:-dev}
case $TOPICARY_PROFILE in
  dev) trunk build --offline ;;
  quick) trunk build --offline --cargo-profile quick ;;
  release) trunk build --offline --release ;;
  *) fail "The profile is dev, quick or release." ;;
esac
