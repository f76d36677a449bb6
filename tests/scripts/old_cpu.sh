#!/usr/bin/env bash
# Checks that the programs run, and count the same, on the first x86-64 CPUs.
# Usage: old_cpu.sh DIRECTORY_OF_PROGRAMS
set -euo pipefail
here=$(realpath "$(dirname "$0")")
cd "$1"
for program in qemu-x86_64 objdump; do
  command -v "$program" >/dev/null || { echo "$program is not installed"; exit 77; }
done

old() { qemu-x86_64 -cpu qemu64 "$@"; }
set -x
[[ $(old ./misere --version) == *portable* ]]
[[ $(old ./misere-perft --depth 5 | tail -n 1) == "Nodes searched: 2732672" ]]
[[ $(old ./misere bench --depth 7 | cut -d ' ' -f 1) == $(./misere bench --depth 7 | cut -d ' ' -f 1) ]]
set +x

"$here/fast_instructions.sh" misere misere-match misere-perft misere-train
