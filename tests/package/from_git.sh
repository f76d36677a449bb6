#!/usr/bin/env bash
# Builds the last commit from its git URL: cloned and installed, and inside another project.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"
url=file://$root
commit=$(git -C "$root" rev-parse HEAD)

git clone --quiet "$url" clone
git -C clone checkout --quiet "$commit"
cmake -S clone -B clone/build -DMISERE_TESTS=OFF -DMISERE_BENCHMARKS=OFF
cmake --build clone/build -j "${JOBS:-2}"
cmake --install clone/build --prefix prefix >/dev/null
rm -rf clone
xboard_plays "$PWD/prefix/bin/misere"
example_plays "$PWD/prefix"

cmake -S "$root/tests/package/parent" -B parent -DURL="$url" -DCOMMIT="$commit"
cmake --build parent -j "${JOBS:-2}"
plays_a_game parent/self-play prefix/bin/misere
"$root/tests/scripts/fast_instructions.sh" parent/self-play
same "$(qemu-x86_64 -cpu qemu64 parent/self-play)" "$(parent/self-play)"
same "$(ctest --test-dir parent --show-only | tail -n 1)" "Total Tests: 0"
cmake --install parent --prefix parents-own >/dev/null
same "$(find parents-own -type f)" parents-own/bin/self-play
