#!/usr/bin/env bash
# Plays two games under a real, headless XBoard, at a fixed depth so that load can't fail them.
# Usage: xboard_match.sh VARIANT FIRST SECOND [XBOARD FLAG...]
set -euo pipefail
variant=$1 first=$2 second=$3
shift 3
export PATH="$PATH:/usr/games"
for program in xboard xvfb-run "${second%% *}"; do
  command -v "$program" >/dev/null || { echo "$program is not installed"; exit 77; }
done

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
HOME=$work timeout -k 1 240 xvfb-run -a xboard -noGUI -fcp "$first" -scp "$second" \
  -variant "$variant" -mg 2 -tc 10 -inc 0 -depth 4 -xponder -matchPause 100 \
  -saveGameFile games.pgn -popupExitMessage false -saveSettingsOnExit false -soundMove "" \
  -xanimate "$@" </dev/null

cat games.pgn
if grep -qiE 'false|forfeit|illegal|on time|exit|unfinished' games.pgn; then exit 1; fi
games=$(grep -c '^\[Result' games.pgn)
finished=$(grep -cE '^\[Result "(1-0|0-1|1/2-1/2)"' games.pgn)
((games >= 2 && finished == games))
