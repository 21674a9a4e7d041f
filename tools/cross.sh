# shellcheck shell=bash
# Shared by the scripts beside it: finds a Rust that can build for a browser.
#
# It uses rustup's WebAssembly target if that can be had. Otherwise it installs a toolchain from
# conda-forge, with micromamba, in the user's cache folder.

wasm_target=wasm32-unknown-unknown
# This is the oldest release that suits `rust-version` and that conda-forge has for the target.
conda_rust=1.96.0

has_wasm_target() {
  [[ -d $(rustc --print target-libdir --target "$wasm_target") ]]
}

use_conda_toolchain() {
  local toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/fathom-wasm-$conda_rust
  if [[ ! -f $toolchain/is-complete ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "Please run \`rustup target add $wasm_target\`, or install micromamba" >&2
      exit 1
    fi
    echo "Installing Rust $conda_rust for $wasm_target in $toolchain" >&2
    rm -rf "$toolchain"
    micromamba create --quiet --yes --prefix "$toolchain" --override-channels --channel conda-forge \
      "rust=$conda_rust" "rust-std-$wasm_target=$conda_rust" >&2
    touch "$toolchain/is-complete"
  fi
  export PATH=$toolchain/bin:$PATH
  # The two compilers cannot use each other's output, so this one has a folder of its own.
  export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/wasm-$conda_rust
}

# It may change PATH and CARGO_TARGET_DIR, so call it in a subshell.
use_wasm_toolchain() {
  has_wasm_target || rustup target add "$wasm_target" 2>/dev/null || use_conda_toolchain
}
