# shellcheck shell=bash
# Sourced by every job. Each need_* function uses what is installed and fetches only what is not.
set -euo pipefail

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/topicary
TOOLS=$CACHE/tools
export PATH=$TOOLS/bin:$PWD/node_modules/.bin:$PATH:$HOME/.cargo/bin

have() { command -v "$1" >/dev/null; }
step() { printf '\n== %s (%d:%02d)\n' "$1" $((SECONDS / 60)) $((SECONDS % 60)) >&2; }
fail() { echo "$1" >&2; exit 1; }

# Each installer returns false where its package manager is absent.
from_conda() {
  local conda verb=create
  conda=$(type -P micromamba mamba conda | head -n 1) || true
  [ -n "$conda" ] || return 1
  if [ -d "$TOOLS" ]; then
    # Cargo may have made the folder first; this file makes it an environment.
    mkdir -p "$TOOLS/conda-meta" && touch "$TOOLS/conda-meta/history"
    verb=install
  fi
  step "Installing $* from conda-forge"
  "$conda" "$verb" --yes --quiet --prefix "$TOOLS" --override-channels -c conda-forge "$@" >&2 && hash -r
}

from_debian() {
  have apt-get || return 1
  local root=()
  [ "$(id -u)" = 0 ] || root=(sudo)
  step "Installing $* with apt-get"
  "${root[@]}" apt-get update -qq >&2
  "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

from_cargo() {
  step "Compiling $1"
  # These tools do little work, so compiling them quickly matters more than their speed.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
    cargo install --quiet --locked --force --root "$TOOLS" "$@" && hash -r
}

missing() { fail "Topicary needs $1. Install it, or install micromamba, and run this again."; }

rust_is_ready() {
  local wanted version
  wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  version=$(rustc --version 2>/dev/null | cut -d' ' -f2) || return 1
  printf '%s\n' "$wanted" "$version" | sort -CV &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]
}

need_rust() {
  rust_is_ready ||
    from_conda rust=1.96 rust-std-wasm32-unknown-unknown=1.96 ||
    { have rustup && rustup target add wasm32-unknown-unknown && rust_is_ready; } ||
    missing "a current Rust with the wasm32-unknown-unknown target (rustup update)"
  cargo fetch --quiet
}

# The versions on which ESLint runs.
node_is_ready() {
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major >= 24 || minor >= { 20: 19, 22: 13 }[major] ? 0 : 1)' 2>/dev/null
}

need_node() {
  node_is_ready || from_conda nodejs=24 || missing "Node.js 20.19, 22.13, or 24 or later"
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent --no-audit --no-fund
}

need_site_tools() {
  need_rust
  need_node
  have trunk || from_conda trunk || from_cargo trunk
  have wasm-opt || from_conda binaryen || from_cargo wasm-opt
  # The generator must be the very version of the library.
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    from_cargo wasm-bindgen-cli --version "$version"
}

need_chromium() {
  CHROMIUM=${CHROMIUM:-$(type -P google-chrome chromium chromium-browser | head -n 1)} || true
  if [ -z "$CHROMIUM" ]; then
    from_debian chromium chromium-driver fonts-dejavu-core || fail "Install Chromium, or set CHROMIUM to its path."
    CHROMIUM=$(type -P chromium)
  fi
  export CHROMIUM
}

need_firefox() {
  if ! { have firefox && have geckodriver; }; then
    from_conda firefox geckodriver || missing "Firefox and geckodriver"
  fi
}

need_webkit() {
  if ! { have WebKitWebDriver && have xvfb-run; }; then
    from_debian webkit2gtk-driver xvfb xauth || fail "Install WebKitGTK's WebKitWebDriver, and xvfb-run."
  fi
}

need_wasm_test_tools() {
  need_chromium
  need_firefox
  have chromedriver || from_debian chromium-driver || fail "Install the chromedriver of your Chromium."
  have wasm-pack || from_conda wasm-pack || from_cargo wasm-pack
}

# need_program COMMAND PACKAGE: a program that Debian and conda-forge call by the same name.
need_program() { have "$1" || from_debian "$2" || from_conda "$2" || missing "$2"; }

# need_python NAME REQUIREMENTS: puts a Python environment with those packages first on PATH.
need_python() {
  local environment=$CACHE/$1-venv
  if ! cmp -s "$2" "$environment/requirements.txt"; then
    step "Installing the Python packages of $2"
    python3 -c 'import ensurepip' 2>/dev/null || from_debian python3-venv || from_conda python || missing "Python 3"
    [ -d "$environment" ] || python3 -m venv "$environment"
    "$environment/bin/pip" install --quiet --requirement "$2"
    cp "$2" "$environment/requirements.txt"
  fi
  export PATH=$environment/bin:$PATH
}

need_scenario_tools() {
  local chosen=${CHROMIUM:-}
  need_node
  need_chromium
  # The same engine without a window for each profile, which takes a quarter of a scenario's time.
  if [ -z "$chosen" ] && { have chromium-headless-shell || from_debian chromium-headless-shell; }; then
    CHROMIUM=$(type -P chromium-headless-shell)
  fi
  need_firefox
  need_webkit
  need_program dot graphviz
  need_python test tests/requirements.txt
}

# Sets TOPICARY to an optimised command, unless it names one already.
need_command() {
  if [[ -z ${TOPICARY:-} ]]; then
    need_rust
    cargo build --profile quick -p topicary --no-default-features
    TOPICARY=target/quick/topicary
  fi
}
