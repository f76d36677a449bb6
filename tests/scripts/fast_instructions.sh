#!/usr/bin/env bash
# A run on an old CPU reaches only some functions. So this looks for new instructions in any function
# that isn't named after a fast path; the linker may have kept the wrong copy of an inline function.
# zstd chooses among its own functions by the CPU.
# Usage: fast_instructions.sh FILE...
set -euo pipefail
objdump -d -C --no-show-raw-insn "$@" | awk '
  /^[0-9a-f]+ </ { name = $0; fast = name ~ /avx2::|pext::|avx512::|CpuPath\)[123]|<(ZSTD|HUF|FSE)_/ }
  $2 ~ /^(v[a-z]|kmov|popcnt|andn$|bls[ir]|bzhi|pext$|pdep|s[ah][lr]x|rorx|mulx)/ {
    if (fast) { seen = 1 } else if (name != last) { print "leaked into", name; last = name; bad = 1 }
  }
  END { exit bad || !seen }'
