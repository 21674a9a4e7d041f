# shellcheck shell=bash
# Shared by the scripts beside it: shows that a copy of Fathom which has been installed or unpacked works.

# play_headless GAME PROGRAM...
play_headless() {
  local game=$1
  shift
  "$@" --version
  "$@" record "$game" -o demo.gif
  "$@" arena "$game" cpu5 random --games 4
}

# play_in_a_window GAME PROGRAM...
play_in_a_window() {
  local game=$1
  shift
  rm -f played.tape
  # shellcheck disable=SC2016
  timeout 120 xvfb-run --auto-servernum --server-args "-screen 0 1366x768x24" bash -ec '
    "$@" play "$0" --mute --tape played.tape &
    xdotool search --sync --onlyvisible --name Fathom windowfocus --sync
    until grep -qs ^hold played.tape; do xdotool key e sleep 0.2; done
    xdotool key ctrl+q
    wait "$!"' "$game" "$@"
}

# Two phones join the host that FATHOM names, and play a game. Run it in the root of the repository.
play_with_phones() {
  node --test --test-reporter=spec --test-name-pattern 'two phones play sea-duel' tests/web/games.test.js
}
