#!/usr/bin/env bash
# Makes a manual page from the --help of each program, and of each subcommand that one lists.
# Usage: manual-pages.sh DIRECTORY PROGRAM...
set -euo pipefail
export LC_ALL=C MISERE_CPU=
here=$(dirname "$0")
pages=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# help2man wants the usage first, and each flag's text on one line.
for_help2man() {
  sed -n '/^Usage:$/{n;s/^ */Usage: /p}' "$1"
  sed -E '/^Usage:$/,+1c\*Options*
    /^Examples:$/,$d' "$1" | sed -Ez 's/ *\n {12,}/ /g'
  echo "*Examples*"
}

# $1 is the page's name, $2 what it is for, and the rest the command.
make_page() {
  local name=$1 summary=$2 help subcommand purpose related=()
  shift 2
  help=$work/$name.help
  "$@" --help >"$help"
  while read -r subcommand purpose; do
    make_page "$name-$subcommand" "$purpose" "$@" "$subcommand"
    related+=("$name-$subcommand")
  done < <(sed -n '/^Subcommands/,/^$/{/^  /p}' "$help")
  if [[ $name == misere ]]; then related+=("${programs[@]:1}"); else related+=(misere); fi
  # A program's purpose is the first sentence of its help.
  [[ $summary ]] || summary=$(sed -E '1!d; s/\.( .*)?$//; s/^Misere //; s/^./\l&/' "$help")

  for_help2man "$help" >"$work/text"
  echo "$name (Misere) $version" >"$work/version"
  {
    echo "[=EXAMPLES]" && echo ".nf"
    sed '1,/^Examples:$/d; s/^  //; s/\\/\\e/g; s/-/\\-/g' "$help" && echo ".fi"
    printf '[EXIT STATUS]\n0 when done, 1 when a check failed, and 2 for bad usage or input.\n'
    [[ ! -f $here/$name.h2m ]] || cat "$here/$name.h2m"
    printf '[SEE ALSO]\n.nh\n.ad l\n'
    printf '.BR %s (6),\n' "${related[@]//-/\\-}" | sed '$s/,$/./'
    printf '.PP\nThe whole manual is in share/doc/misere, under a prefix such as /usr.\n'
  } >"$work/more"
  help2man --no-info --section=6 --name="$summary" --source="Misere $version" \
    --include="$work/more" --help-option="'$work/text'" --version-option="'$work/version'" cat |
    gzip -9n >"$pages/$name.6.gz"
}

programs=("${@##*/}")
version=$("$1" --version | cut -d ' ' -f 2)
mkdir -p "$pages"
rm -f "$pages"/*.6.gz
for program in "$@"; do make_page "${program##*/}" "" "$program"; done
