#!/usr/bin/env bash
# Unpacks the distribution's source of zstd, for a build for another system. It needs no root, and
# leaves apt's own settings and lists alone.
# Usage: zstd-source.sh DIRECTORY
set -euo pipefail
[[ -f $1/lib/zstd.h ]] && exit 0
mkdir -p "$1"
target=$(realpath "$1")

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p sources lists/partial unpacked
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
for version in $(apt-cache "${settings[@]}" showsrc libzstd | sed -n 's/^Version: //p' | sort -rV); do
  if apt-get "${settings[@]}" source -qq --download-only "libzstd=$version" >>log 2>&1; then
    dpkg-source --extract "libzstd_${version#*:}.dsc" unpacked/zstd >>log 2>&1 || continue
    cp -a unpacked/zstd/. "$target"
    echo "Using the source of libzstd $version"
    exit 0
  fi
done
cat log >&2
echo "apt has no source of libzstd" >&2
exit 1
