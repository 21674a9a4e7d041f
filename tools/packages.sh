# shellcheck shell=bash
# Shared by the scripts beside it: finds what the system lacks, and installs it where apt can.

missing_packages=()

# need PACKAGE COMMAND...: the Debian package is wanted unless the command succeeds.
need() {
  local package=$1
  shift
  "$@" >/dev/null 2>&1 || missing_packages+=("$package")
}

has_library() {
  PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep -F "$1"
}

need_compiler_packages() {
  if ! command -v cargo >/dev/null; then
    echo "Rust is needed: see https://rustup.rs" >&2
    exit 1
  fi
  [[ $(uname) != Linux ]] || need build-essential command -v cc
}

need_build_packages() {
  need_compiler_packages
  [[ $(uname) == Linux ]] || return 0
  need pkg-config command -v pkg-config
  need libasound2-dev pkg-config --exists alsa
  need libudev-dev pkg-config --exists libudev
  need libx11-6 has_library libX11.so.6
  need libxcursor1 has_library libXcursor.so.1
}

need_desktop_packages() {
  need xvfb command -v Xvfb
  need xdotool command -v xdotool
}

need_browser_packages() {
  need nodejs command -v node
  need npm command -v npm
  need chromium command -v chromium
}

# Run it in the root of the repository, once the system's packages are installed.
install_node_packages() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
}

install_missing_packages() {
  ((${#missing_packages[@]})) || return 0
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]}" >/dev/null; then
    echo "Please install these, or your system's equivalents: ${missing_packages[*]}" >&2
    exit 1
  fi
  echo "Installing ${missing_packages[*]}" >&2
  # One unreachable source fails the update, yet the packages may well come from another.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" apt-get install -qq -y --no-install-recommends "${missing_packages[@]}" >&2 </dev/null
}
