#!/usr/bin/env bash
# Installs a build, moves the installation, and uses its library. Usage: installed.sh BUILD
build=$(realpath "$1")
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

cmake --install "$build" --prefix first >/dev/null
mv first "moved here"
example_plays "$PWD/moved here"

# Nothing but the library's own names may become part of the interface.
same "$(cat "moved here"/include/misere/* | grep '^#include' | grep -cvE '<(misere/.*|[a-z_]+)>')" 0
library=$(find "moved here" -name libmisere.so)
same "$(nm -DC --defined-only "$library" | grep -cv ' misere::v1::')" 0
