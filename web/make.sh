#!/usr/bin/env bash
# Builds, lints and tests the page, and first installs what that needs.
# Usage: make.sh install|build|lint|tidy|format|test
set -euo pipefail
cd "$(dirname "$0")"
out=../build-web
PATH=$PWD/node_modules/.bin:$PATH

# Each argument is PACKAGE:WHAT, where WHAT is the program or the header that it brings.
need() {
  local each what missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for each; do
    what=${each#*:}
    command -v "$what" >/dev/null ||
      [[ -e /usr/include/$what || -e /usr/local/include/$what || -e /opt/homebrew/include/$what ]] ||
      missing+=("${each%%:*}")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]}" >/dev/null; then
    echo "The page needs these; please install them: ${missing[*]}" >&2
    exit 1
  fi
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq || echo "Trying with the package lists at hand" >&2
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

scripting=(nodejs:node npm:npm)
compiling=(make:make cmake:cmake emscripten:emcmake libfmt-dev:fmt/format.h
  nlohmann-json3-dev:nlohmann/json.hpp libxxhash-dev:xxhash.h)
# Chromium without its windows runs the tests in half the time.
browser=("chromium-headless-shell:${CHROMIUM:-chromium-headless-shell}"
  "firefox-esr:${FIREFOX:-firefox-esr}" webkit2gtk-driver:WebKitWebDriver xvfb:xvfb-run xauth:xauth)

prepare() {
  need "${scripting[@]}" "$@"
  if ! cmp -s package-lock.json node_modules/.installed; then
    npm ci --prefer-offline --loglevel=error
    cp package-lock.json node_modules/.installed
  fi
  node scripts/catalogue.mjs
}

jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}

build() {
  [[ -e $out/CMakeCache.txt ]] || emcmake cmake -B $out >/dev/null
  cmake --build $out -j "$jobs"
  node scripts/bundle.mjs
  echo "Open $(cd $out && pwd)/misere.html"
}

case ${1:-} in
  install) prepare "${compiling[@]}" "${browser[@]}" ;;
  build)
    prepare "${compiling[@]}"
    build
    ;;
  lint)
    prepare
    tsc
    biome ci --error-on-warnings
    ;;
  tidy)
    need cmake:cmake g++:c++ clang-tidy:clang-tidy libfmt-dev:fmt/format.h \
      nlohmann-json3-dev:nlohmann/json.hpp
    # The analyser looks into a batch's sources only if the batch's path has this word.
    native=../build-lint/UnifiedSource-web
    cmake -B $native >/dev/null
    clang-tidy -p $native --quiet --header-filter='/web/bridge/' \
      --extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes=30000} $native/CMakeFiles/bridge.dir/Unity/*.cxx
    ;;
  format)
    prepare
    biome check --write
    ;;
  test)
    prepare "${compiling[@]}" "${browser[@]}"
    build
    if [[ ! -x ../build/bin/misere || ! -x ../build/bin/misere-perft ]]; then
      ../cmake/install-packages.sh play
      cmake -S .. -B ../build
    fi
    [[ ! -e ../build/CMakeCache.txt ]] || cmake --build ../build -j "$jobs" --target misere misere-perft
    esbuild tests/all.ts --bundle --platform=node --format=esm --packages=external \
      --log-level=warning --sourcemap=inline --outfile=node_modules/.tests/all.mjs
    node --enable-source-maps --test-reporter=spec "${@:2}" node_modules/.tests/all.mjs
    ;;
  *)
    echo "Usage: $0 install|build|lint|tidy|format|test" >&2
    exit 2
    ;;
esac
