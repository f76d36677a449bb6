#!/usr/bin/env bash
# Unpacks the distribution's sources of zstd, libuv and SQLite, for a build for another system. It
# needs no root, and leaves apt's own settings and lists alone.
# Usage: library-sources.sh DIRECTORY, and then cmake -C DIRECTORY/sources.cmake
set -euo pipefail
mkdir -p "$1"
target=$(realpath "$1")
[[ -d $target/ZSTD && -d $target/LIBUV && -f $target/SQLITE/sqlite3.c ]] && exit 0
: >"$target/sources.cmake"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p sources lists/partial
for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
  [[ -f $file ]] || continue
  sed -E '/^deb-src/d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" >"sources/${file##*/}"
done
# In a container this hook deletes the packages that another apt may be installing.
echo '#clear APT::Update::Post-Invoke;' >apt.conf
settings=(-c apt.conf -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/sources"
  -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)")

# Another vendor's repository may have no sources, and a mirror may lack the newest version's.
apt-get "${settings[@]}" update -qq 2>log || true
# $1 is the library's name in CMake, and $2 in the distribution.
unpack() {
  for version in $(apt-cache "${settings[@]}" showsrc "$2" | sed -n 's/^Version: //p' | sort -rV); do
    apt-get "${settings[@]}" source -qq --download-only "$2=$version" >>log 2>&1 || continue
    dpkg-source --extract "$2_${version#*:}.dsc" "$1" >>log 2>&1 || continue
    cp -a "$1" "$target"
    echo "set(FETCHCONTENT_SOURCE_DIR_$1 \"$target/$1\" CACHE PATH \"\")" >>"$target/sources.cmake"
    return
  done
  cat log >&2
  echo "apt has no source of $2" >&2
  exit 1
}
unpack ZSTD libzstd
unpack LIBUV libuv1
unpack SQLITE sqlite3
make -s -C "$target/SQLITE" -f Makefile.linux-gcc TOP=. sqlite3.c >>log 2>&1 || { cat log >&2 && exit 1; }
