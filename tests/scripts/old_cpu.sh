#!/usr/bin/env bash
# Checks that the programs run, and count the same, on the first x86-64 CPUs.
# Usage: old_cpu.sh DIRECTORY_OF_PROGRAMS
set -euo pipefail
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

# A run reaches only some functions. So look, too, for new instructions in any function that isn't
# named after a fast path; the linker may have kept the wrong copy of an inline function.
objdump -d -C --no-show-raw-insn misere misere-match misere-perft misere-train | awk '
  /^[0-9a-f]+ </ { name = $0; fast = name ~ /avx2::|pext::|CpuPath\)[12]/ }
  $2 ~ /^(v[a-z]|popcnt|andn$|bls[ir]|bzhi|pext$|pdep|s[ah][lr]x|rorx|mulx)/ {
    if (fast) { seen = 1 } else if (name != last) { print "leaked into", name; last = name; bad = 1 }
  }
  END { exit bad || !seen }'
