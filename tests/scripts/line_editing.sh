#!/usr/bin/env bash
# Types into the games through a pseudo-terminal, with the cursor keys. Usage: line_editing.sh MISERE
set -euo pipefail
command -v script >/dev/null || exit 77
screen=$(mktemp)
trap 'rm -f "$screen"' EXIT

# Each line waits for its prompt, since the terminal's own editing would take an early one.
type_lines() {
  local typed=0
  for line; do
    until (($(grep -c '> ' "$screen") > typed++)); do
      ((typed--, SECONDS < 60)) || return
      sleep 0.05
    done
    printf '%b\n' "$line"
  done
}

play() {
  : >"$screen"
  type_lines "${@:2}" | TERM=xterm script -qfec "$1" "$screen" >/dev/null
}

play "$1 play --side both --lang hu" 'lépéek\e[D\e[Ds' '\e[A' 'vége'
[[ $(grep -c 'Ha3 Hc3' "$screen") == 2 ]]
grep -q 'Viszlát' "$screen"
play "$1 nim take 15 --play --people 2 --lang en" 3 '\e[A' 'kilépek'
grep -qw 9 "$screen"
grep -q Goodbye "$screen"
