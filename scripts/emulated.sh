#!/usr/bin/env bash
# Runs the encoder's tests on an emulated ARM processor, for its NEON kernels.
. scripts/tools.sh

# conda-forge has no standard library for this target, so this takes rustup's Rust.
TARGET=aarch64-unknown-linux-gnu
have rustup || fail "The emulated tests need rustup."
rustup target add $TARGET
PATH=$(dirname "$(rustup which cargo)"):$PATH
if ! { have qemu-aarch64 && have aarch64-linux-gnu-gcc; }; then
  from_debian qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross ||
    missing "qemu-aarch64 and aarch64-linux-gnu-gcc"
fi

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -cpu max -L /usr/aarch64-linux-gnu"
cargo test --quiet --target $TARGET --target-dir target/emulated --package topicary-encoder --lib
