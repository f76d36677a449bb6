#!/usr/bin/env bash
# Uses the zip under Wine, in a folder whose name has a space and letters beyond ASCII.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"
# The second setting makes freed memory unusable.
export WINEPREFIX=$work/wine WINEDEBUG=-all,warn+heap LC_ALL=C.UTF-8
trap 'wineserver -k || true; rm -rf "${work:?}"' EXIT
wineboot --init >/dev/null 2>&1
wine() { timeout 300 wine "$@"; }

unzip -q "$(package 'misere-*-windows-*.zip')"
mv misere-* "Őszi játék"
cd "Őszi játék"
has_files misere.html "Read me first.txt" LICENSE licences/{zstd,libuv,sqlite,mingw-w64,gcc-runtime}.txt
same "$(objdump -p ./*.exe | sed -n 's/.*DLL Name: //p' | LC_ALL=C sort -u | xargs)" \
  "ADVAPI32.dll IPHLPAPI.DLL KERNEL32.dll SHELL32.dll USER32.dll USERENV.dll WS2_32.dll msvcrt.dll"
# One of these on the stack would crash now and then.
objdump -d ./*.exe | grep 'vmov.*ymm' | lacks 'vmov(dqa|ap[sd]) .*\('
"$root/tests/scripts/fast_instructions.sh" "$packages"/windows/bin/*.exe

linux=$packages/linux/bin/misere
same "$(wine misere.exe --version)" "$("$linux" --version)"
count=$(native_bench_count)
same "$(bench_count wine misere.exe)" "$count"
same "$(MISERE_CPU=portable bench_count wine misere.exe)" "$count"
counts_perft wine misere-perft.exe
wine misere-perft.exe --depth 3 --compare misere.exe

# Whole games over UCI against the Linux engine, and over both protocols with Windows' own referee.
match=(--games 2 --nodes 3000 --json)
"${linux}-match" --engine cmd=wine,arg=misere.exe --engine "cmd=$linux" "${match[@]}" |
  grep '"forfeits":0'
wine misere-match.exe --engine cmd=misere --engine "cmd=misere,proto=xboard,dir=../Őszi játék" \
  --concurrency 2 --depth 4 --games 2 --json --pgn győztes.pgn | grep '"forfeits":0'
same "$(wine misere.exe pgn - --json <győztes.pgn)" "$("$linux" pgn győztes.pgn --json)"

# CRLF, `stop` during a search, and `quit` while the input stays open.
coproc wine misere.exe
engine=$!
await() { while read -r -t 60 line <&"${COPROC[0]}"; do [[ $line != "$1"* ]] || return 0; done && false; }
printf 'uci\r\nsetoption name Threads value 2\r\ngo infinite\r\n' >&"${COPROC[1]}"
await "info depth 5"
printf 'stop\r\n' >&"${COPROC[1]}"
await bestmove
printf 'quit\r\n' >&"${COPROC[1]}"
wait "$engine"

# Files are the same bytes on both systems, and a GUI may name them in the system's code page.
wine misere.exe tb generate --men 2 --threads 2 --dir táblák >/dev/null
"$linux" tb verify --dir táblák | tail -n 1
printf 'setoption name TablebasePath value táblák\nposition fen 8/8/8/8/8/3k4/8/1R6 b\ngo depth 2\n' |
  iconv -f UTF-8 -t CP1252 | wine misere.exe | grep -E 'tbhits [1-9]' | tail -n 1
mkdir bizonyítás
solve=(solve --hash 64 --threads 2 --json)
wine misere.exe "${solve[@]}" --seconds 1 --checkpoint mentés >/dev/null
wine misere.exe "${solve[@]}" --seconds 1 --checkpoint mentés | grep -o '"resumed_nodes":[1-9]'
wine misere.exe "${solve[@]}" --moves "e2e3 d7d5" --proof bizonyítás/első.proof | grep -o '"result":"win"'
"$linux" verify bizonyítás/első.proof
echo 'go depth 1' | wine misere.exe --option ProofPath=bizonyítás | grep bestmove
wine misere-train.exe play --samples 3000 --nodes 200 --threads 2 --out tanító.samples
wine misere-train.exe train tanító.samples --epochs 1 --threads 2 --out háló-ű.nnue
echo 'go depth 3' | wine misere.exe --option EvalFile=háló-ű.nnue | grep bestmove
echo "bench: $count nodes under Wine"
