#!/usr/bin/env bash
# Three local ranks prove a line, and a run that loses one resumes. Usage: cluster.sh BIN_DIRECTORY
set -euo pipefail
command -v mpirun >/dev/null || exit 77
misere=$1/misere
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
ranks=(mpirun -n 3 --oversubscribe --bind-to none --mca btl "self,vader")
solve=("$misere" solve --hash 64 --option OwnBook=false --json)

"${ranks[@]}" "${solve[@]}" --moves "e2e3 b8a6" --proof na6.proof >answer
[[ $(wc -l <answer) == 1 ]]
grep '"result":"win"' answer
"$misere" verify na6.proof --moves "e2e3 b8a6"

"${ranks[@]}" "${solve[@]}" --moves "e2e3 g7g6" --project g6 | grep '"result":"win"'
"$misere" verify g6 --moves "e2e3 g7g6"

# The start position is far too hard to be finished meanwhile.
"${ranks[@]}" "${solve[@]}" --checkpoint run --checkpoint-seconds 0 >/dev/null 2>&1 &
launcher=$!
until [[ -f run ]] && (($(stat -c %s run) > 1000)); do
  kill -0 $launcher
  sleep 0.05
done
kill -9 "$(pgrep --newest --parent $launcher)"
if wait $launcher; then exit 1; fi
"${ranks[@]}" "${solve[@]}" --checkpoint run --seconds 0.1 | grep '"resumed_nodes":'

# The ranks grow one opening tree between them.
"${ranks[@]}" "$misere" tree grow --nodes 100 --positions 100 --out grown.tree | grep positions
"$misere" tree merge grown.tree grown.1.tree grown.2.tree --out all.tree | grep -E '^[0-9]{3} positions'

# Every rank refuses bad usage, and none waits for another.
if "${ranks[@]}" "${solve[@]}" --proof no/such/place 2>refusal; then exit 1; fi
grep "can't write" refusal
