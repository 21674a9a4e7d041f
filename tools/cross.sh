# shellcheck shell=bash
# Shared by the scripts beside it: finds a Rust that can build for a browser, for Windows or for macOS.
#
# It uses rustup's target if that can be had. Otherwise it installs a toolchain from conda-forge,
# with micromamba, in the user's cache folder. The functions whose names begin with `use_` may change
# PATH and CARGO_TARGET_DIR, so call them in a subshell.

wasm_target=wasm32-unknown-unknown
windows_target=x86_64-pc-windows-gnu
mac_target=aarch64-apple-darwin
# This is the oldest release that suits `rust-version` and that conda-forge has for these targets.
conda_rust=1.96.0

has_target() {
  [[ -d $(rustc --print target-libdir --target "$1") ]] || rustup target add "$1" 2>/dev/null
}

# use_conda_toolchain NAME TARGET PACKAGE...
use_conda_toolchain() {
  local name=$1 target=$2
  shift 2
  local toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/fathom-$name-$conda_rust
  if [[ ! -f $toolchain/is-complete ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "Please run \`rustup target add $target\`, or install micromamba" >&2
      exit 1
    fi
    echo "Installing Rust $conda_rust for $target in $toolchain" >&2
    rm -rf "$toolchain"
    micromamba create --quiet --yes --prefix "$toolchain" --override-channels --channel conda-forge \
      "rust=$conda_rust" "${@/%/=$conda_rust}" >&2 || exit
    touch "$toolchain/is-complete"
  fi
  export PATH=$toolchain/bin:$PATH
  # The two compilers cannot use each other's output, so this one has a folder of its own.
  export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/$name-$conda_rust
}

use_wasm_toolchain() {
  has_target "$wasm_target" || use_conda_toolchain wasm "$wasm_target" "rust-std-$wasm_target"
}

use_mac_toolchain() {
  has_target "$mac_target" || use_conda_toolchain cross "$mac_target" rust-src "rust-std-$mac_target"
  # The window library has Objective-C, which cannot be compiled here. A type check does not need it.
  export CC_aarch64_apple_darwin=true AR_aarch64_apple_darwin=true
}

use_windows_toolchain() {
  has_target "$windows_target" && return
  use_conda_toolchain cross "$windows_target" rust-src "rust-std-$mac_target"
  # conda-forge has no standard library for this target, so it is built from its source.
  export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
}

# Builds fathom.exe and prints its path. Run it in the root of the repository.
build_for_windows() (
  use_windows_toolchain
  cargo build --locked --release --target "$windows_target" --package fathom >&2 || exit
  realpath "${CARGO_TARGET_DIR:-target}/$windows_target/release/fathom.exe"
)
