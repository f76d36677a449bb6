#!/usr/bin/env bash
# The slow checks of what `make package` has built. Usage: all.sh [CHECK...]
set -euo pipefail
checks=("$@")
(($# > 0)) || checks=(deb tarball windows arm from_git)
for check in "${checks[@]}"; do
  echo "== $check"
  "$(dirname "$0")/$check.sh"
done
echo "${#checks[@]} passed, 0 failed"
