#!/usr/bin/env bash
# Builds packages into build-package/, on Debian or Ubuntu. The web page must be built already.
# Usage: make-packages.sh deb|tarball|zip... Extra CMake arguments go into FLAGS.
set -euo pipefail
cd "$(dirname "$0")/../.."
umask 022
out=$PWD/build-package
read -ra flags <<<"${FLAGS:-}"
[[ -f build-web/misere.html ]] || { echo "build-web/misere.html is missing; run make web" >&2; exit 2; }

options=(--no-warn-unused-cli "${flags[@]}" -DCMAKE_BUILD_TYPE=Release -DMISERE_PACKAGE=ON
  -DMISERE_MPI=OFF -DMISERE_NATIVE=OFF -DMISERE_TESTS=OFF -DMISERE_BENCHMARKS=OFF)

# $1 names the build directory and $2 CPack's generator. The rest goes to CMake.
pack() {
  local build=$out/$1 generator=$2
  shift 2
  cmake -B "$build" "${options[@]}" "$@"
  cmake --build "$build" -j "${JOBS:-2}"
  rm -rf "$build/packed"
  cpack --config "$build/CPackConfig.cmake" -G "$generator" -B "$build/packed"
  mv "$build"/packed/misere[-_]* "$out"
}

# The packages for Linux share their objects, and differ only in how they are linked. The one for
# Windows has no profile, since its programs don't run here.
if [[ " $* " =~ \ (deb|tarball)\  ]]; then
  rm -rf "$out/linux" # CMake would drop the options if it had used another compiler there
  cmake/optimised-build.sh "$out/linux" "${options[@]}"
fi

for kind in "$@"; do
  case $kind in
    deb) pack linux DEB -DMISERE_STATIC=OFF -DCMAKE_INSTALL_PREFIX=/usr \
      -DCMAKE_INSTALL_LIBDIR:PATH="lib/$(c++ -print-multiarch)" ;;
    tarball) pack linux TGZ -DMISERE_STATIC=ON -DCMAKE_INSTALL_PREFIX=/usr/local \
      -DCMAKE_INSTALL_LIBDIR:PATH=lib ;;
    zip)
      cmake/library-sources.sh "$out/sources" || true # then CMake fetches them
      pack windows ZIP -DCMAKE_TOOLCHAIN_FILE=cmake/toolchains/windows.cmake -C "$out/sources/sources.cmake"
      ;;
    *) echo "There is no package '$kind'; choose from deb, tarball and zip" >&2; exit 2 ;;
  esac
done

cd "$out"
sha256sum misere[-_]* | tee SHA256SUMS
