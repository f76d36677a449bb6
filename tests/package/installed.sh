#!/usr/bin/env bash
# Installs a build, moves the installation, and uses its library. Usage: installed.sh BUILD
build=$(realpath "$1")
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

cmake --install "$build" --prefix first >/dev/null
mv first "moved here"
example_plays "$PWD/moved here"

# Nothing but the library's own names may become part of the interface.
grep -h '^#include' "moved here"/include/misere/* | lacks -v '<(misere/.*|[a-z_]+)>'
library=$(find "moved here" -name libmisere.so)
nm -DC --defined-only "$library" | lacks -v '^[0-9a-f]+ . misere::v1::'
