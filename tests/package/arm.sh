#!/usr/bin/env bash
# Builds for 64-bit ARM, and compares its counts under emulation with this machine's.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

"$root/cmake/library-sources.sh" "$packages/sources" || true
cmake -S "$root" -B "$packages/arm64" -DCMAKE_TOOLCHAIN_FILE=cmake/toolchains/arm64.cmake \
  -C "$packages/sources/sources.cmake" -DMISERE_MPI=OFF -DMISERE_WERROR=ON --no-warn-unused-cli
cmake --build "$packages/arm64" -j "${JOBS:-2}"

arm=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
counts_perft "${arm[@]}" "$packages/arm64/bin/misere-perft"
count=$(bench_count "${arm[@]}" "$packages/arm64/bin/misere")
same "$count" "$(native_bench_count)"
echo "bench: $count nodes on ARM"
