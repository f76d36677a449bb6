# shellcheck shell=bash disable=SC2034
# What the checks of packages share. Each works in a directory of its own, outside the checkout.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
packages=$root/build-package
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "${BASH_SOURCE[0]##*/}:$LINENO: failed: $BASH_COMMAND" >&2' ERR
cd "$work"
export XDG_DATA_HOME=$work/data # not the user's own tables

same() {
  [[ $1 && $1 == "$2" ]] || { echo "got '$1', and not '$2'" >&2 && return 1; }
}

# Fails if the text on standard input is empty, or has a line that matches.
lacks() {
  local text
  text=$(cat)
  [[ $text ]] && ! grep -E "$@" <<<"$text"
}

has_files() {
  local file
  for file in "$@"; do
    [[ -s $file ]] || { echo "$file is missing" >&2 && return 1; }
  done
}

# The newest version that a pattern names in build-package/.
package() { find "$packages" -maxdepth 1 -name "$1" | sort -V | tail -n 1 | grep .; }

bench_count() { "$@" bench | tail -n 1 | cut -d ' ' -f 1; }
native_bench_count() { bench_count "$packages/linux/bin/misere"; }

counts_perft() { same "$("$@" --depth 6 --threads 2 --hash 16 | tail -n 1)" "Nodes searched: 46264162"; }

# $1 is a build of the example, and $2 a `misere` that checks its record.
plays_a_game() {
  "$1" | sed '$d' >game.pgn
  "$2" pgn game.pgn --json | grep -E '"result":"(1-0|0-1|1/2-1/2)"' >/dev/null
}

# Builds the example of the installation in $1, and plays a game with it.
example_plays() {
  cmake -S "$1/share/doc/misere/example" -B example -DCMAKE_PREFIX_PATH="$1" >/dev/null
  cmake --build example
  plays_a_game example/self-play "$1/bin/misere"
}

# $1 is the engine, and the rest goes to XBoard.
xboard_plays() { "$root/tests/scripts/xboard_match.sh" suicide "$1" "$@" | grep '^\[Result'; }
