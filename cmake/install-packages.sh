#!/usr/bin/env bash
# Installs what is missing on Debian or Ubuntu, and elsewhere says what is.
# Usage: install-packages.sh play|optimised|test|sanitize|cross|lint|package|package-test...
set -euo pipefail

packages=(g++ make cmake libfmt-dev libcxxopts-dev nlohmann-json3-dev libzstd-dev libxxhash-dev
  libedit-dev libuv1-dev libsqlite3-dev)
programs=(c++ cmake git)
for purpose; do
  case $purpose in
    optimised)
      packages+=(clang llvm libclang-rt-dev)
      programs+=(clang++)
      ;;
    test)
      packages+=(libgtest-dev libgmock-dev libbenchmark-dev xboard xvfb xauth xfonts-base
        fairy-stockfish qemu-user binutils help2man libopenmpi-dev openmpi-bin)
      ;;
    sanitize)
      packages+=(libgtest-dev libgmock-dev clang lld libclang-rt-dev fairy-stockfish)
      programs+=(clang++ ld.lld)
      ;;
    cross)
      packages+=(dpkg-dev xz-utils tcl g++-mingw-w64-x86-64-posix g++-aarch64-linux-gnu)
      ;;
    lint)
      packages+=(libgtest-dev libgmock-dev libbenchmark-dev git clang-format clang-tidy shellcheck
        flake8 libopenmpi-dev openmpi-bin)
      programs+=(clang-format clang-tidy shellcheck flake8)
      ;;
    package-test)
      packages+=(git xboard xvfb xauth xfonts-base qemu-user g++-aarch64-linux-gnu wine wine64 unzip
        man-db)
      ;&
    package)
      packages+=(help2man dpkg-dev file xz-utils tcl g++-mingw-w64-x86-64-posix)
      programs+=(help2man dpkg-shlibdeps x86_64-w64-mingw32-g++-posix)
      ;;
  esac
done

missing=()
if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
  for program in "${programs[@]}"; do
    command -v "$program" >/dev/null || missing+=("$program")
  done
  ((${#missing[@]} == 0)) && exit 0 # CMake fetches any library that it can't find
  echo "Please install ${missing[*]}. Misere needs GCC 12 or Clang 14, and CMake 3.20." >&2
  exit 1
fi

for package in "${packages[@]}"; do
  [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
    missing+=("$package")
done
((${#missing[@]} == 0)) && exit 0

as_root=(env DEBIAN_FRONTEND=noninteractive)
if ((EUID != 0)); then
  if ! command -v sudo >/dev/null; then
    echo "Please run this as root: apt-get install ${missing[*]}" >&2
    exit 1
  fi
  as_root=(sudo "${as_root[@]}")
fi
echo "Installing ${missing[*]}"
"${as_root[@]}" apt-get update -qq || echo "Trying with the package lists at hand" >&2
"${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
