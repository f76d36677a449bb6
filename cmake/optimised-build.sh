#!/usr/bin/env bash
# Builds the programs with Clang, and with profile-guided and link-time optimisation.
# Usage: optimised-build.sh DIRECTORY [CMAKE-ARGUMENT...]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
build=$1
shift

# The hot sources of one CPU path.
exercise() {
  "$build/bin/misere" bench --depth 16
  "$build/bin/misere" solve --moves "e3 h6" --hash 64 --option OwnBook=false
  "$build/bin/misere" solve --variant pawnwar --fen "8/pppppp2/8/8/8/8/PPPPPP2/8 w" --hash 64
  "$build/bin/misere-perft" --depth 6
  "$build/bin/misere-perft" --variant pawnwar --depth 7
}

rm -rf "$build/profile"
cmake -S "$root" -B "$build" -DCMAKE_CXX_COMPILER=clang++ "$@" -DMISERE_PROFILE=generate
cmake --build "$build" -j "${JOBS:-2}" --target misere misere-perft
for path in portable avx2 pext avx512; do
  if MISERE_CPU=$path "$build/bin/misere" --version 2>/dev/null; then
    MISERE_CPU=$path exercise >/dev/null
  fi
done
"$build/bin/misere" tb generate --men 3 --dir "$build/profile/tables" >/dev/null

# Sparse, or what never ran, such as the path of a newer CPU, would be optimised for size.
"$(clang++ -print-prog-name=llvm-profdata)" merge -sparse -o "$build/profile/default.profdata" \
  "$build"/profile/*.profraw
cmake -S "$root" -B "$build" -DMISERE_PROFILE=use
cmake --build "$build" -j "${JOBS:-2}"
