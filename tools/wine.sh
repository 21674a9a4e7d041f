# shellcheck shell=bash
# Shared by the scripts beside it: prepares Wine to run fathom.exe. Source packages.sh first.

need_windows_packages() {
  need gcc-mingw-w64-x86-64-win32 command -v x86_64-w64-mingw32-gcc
}

need_wine_packages() {
  need_windows_packages
  need_desktop_packages
  need xauth command -v xauth
  need wine command -v wine
  need wine64 test -x /usr/lib/wine/wine64
}

# Gives Wine a Windows of its own in the user's cache folder. Run it in the root of the repository.
use_wine() {
  export WINEPREFIX=${XDG_CACHE_HOME:-$HOME/.cache}/fathom-wine
  mkdir -p "$WINEPREFIX"
  export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'
  local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  [[ ! -f $library ]] || return 0
  xvfb-run --auto-servernum sh -c 'wineboot --init && wineserver --wait' >&2
  [[ -f $library ]] || x86_64-w64-mingw32-gcc -shared -o "$library" tests/windows/random.c -ladvapi32
}
