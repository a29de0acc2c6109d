#!/usr/bin/env bash
# Puts the named models, packed, in target/models/, from where the site takes them.
# A model that cannot be had is left out, unless TOPICARY_REQUIRE_MODELS is set.
. scripts/tools.sh

[ $# -gt 0 ] || set -- english multilingual
for model in "$@"; do
  stamp=target/models/$model.stamp
  sources=$(cat crates/encoder/src/{,*/}*.rs crates/models/src/*.rs crates/core/src/{meaning/model,translation/dictionary}.rs crates/core/tables/* | cksum)
  [ "$(cat "$stamp" 2>/dev/null)" != "$sources" ] || continue

  step "Packing the $model model"
  need_rust
  cargo build --quiet --bin topicary
  rm -rf "target/models/$model"[.-]*
  if target/debug/topicary models "$model" --output target/models; then
    echo "$sources" >"$stamp"
  elif [ -n "${TOPICARY_REQUIRE_MODELS:-}" ]; then
    exit 1
  else
    echo "The $model model is left out, so Topicary will do without it." >&2
  fi
done
