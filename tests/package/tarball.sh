#!/usr/bin/env bash
# Uses the tarball where it is unpacked, also on the first x86-64 CPUs.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

tar -xf "$(package 'misere-*-linux-*.tar.gz')" --strip-components=1
has_files share/misere/misere.html share/misere/suites/{hard,wins}.epd \
  share/man/man6/misere.6.gz \
  share/doc/misere/licences/{zstd,gcc-runtime}.txt
objdump -p bin/* | grep NEEDED | lacks -v 'lib[cm]\.so|ld-linux'
xboard_plays "$PWD/bin/misere"
example_plays "$PWD"

count=$(bench_count bin/misere)
for cpu in qemu64=portable Haswell=pext EPYC-Rome=avx2; do
  emulated=(qemu-x86_64 -cpu "${cpu%=*}")
  [[ $("${emulated[@]}" bin/misere --version 2>/dev/null) == *"${cpu#*=}"* ]]
done
old=(qemu-x86_64 -cpu qemu64)
same "$(bench_count "${old[@]}" bin/misere)" "$count"
counts_perft "${old[@]}" bin/misere-perft
same "$("${old[@]}" example/self-play)" "$(example/self-play)"
"$root/tests/scripts/fast_instructions.sh" "$packages/linux/engine/api/libmisere.so"
echo "bench: $count nodes, with and without AVX2"
