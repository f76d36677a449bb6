#!/usr/bin/env bash
# Packs a build as a .deb, and looks inside. Usage: deb_contents.sh BUILD
build=$(realpath "$1")
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"
[[ $(command -v dpkg-deb) && -d $build/cmake/packaging/man6 ]] ||
  { echo "dpkg or help2man is not installed" && exit 77; }

cpack --config "$build/CPackConfig.cmake" -G DEB -B . -D CPACK_DEBIAN_PACKAGE_SHLIBDEPS=OFF \
  -D CPACK_DEBIAN_COMPRESSION_TYPE=gzip >/dev/null
dpkg-deb --raw-extract misere_*.deb deb
has_files deb/DEBIAN/postinst deb/usr/share/doc/misere/{LICENSE,docs/commands.md} \
  deb/usr/include/misere/misere.hpp deb/usr/share/games/plugins/xboard/misere.eng
cd deb/usr

# Every program and subcommand has a page, and the page every flag.
has_page() {
  local page=$1 word text
  shift
  text=$(gzip -cd "share/man/man6/$page.6.gz" | sed 's/\\-/-/g')
  for word in $("$@" --help | grep -oE -- '--[a-z]+'); do
    [[ $text == *"$word"* ]] || { echo "$page lacks $word" >&2 && return 1; }
  done
  for word in $("$@" --help | awk '/^$/ { listed = 0 } listed { print $1 } /^Subcommands/ { listed = 1 }'); do
    has_page "$page-$word" "$@" "$word"
  done
}
for program in misere misere-{match,perft,train}; do has_page "$program" "bin/$program"; done
has_files share/man/man6/misere-tb-probe.6.gz
