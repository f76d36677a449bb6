#!/usr/bin/env bash
# Installs the .deb, uses it, and removes it again. It needs root or sudo.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"
as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }
if dpkg-query -W -f '${db:Status-Status}' misere 2>/dev/null | grep -x installed; then
  echo "Remove the package misere first: this check would replace it" >&2
  exit 1
fi

# A user who has run XBoard since the package was built must get the engine too.
printf -- '-firstChessProgramNames {fairymax\n}\n' >settings
sleep 1 # XBoard compares whole seconds

deb=$(package 'misere_*.deb')
trap 'as_root dpkg --purge misere; rm -rf "${work:?}"' EXIT
as_root dpkg --install "$deb"
dpkg-query -W -f '${Depends}' misere | lacks 'fmt|mpi|-dev'
has_files /usr/share/misere/misere.html /usr/share/applications/misere.desktop \
  /usr/share/doc/misere/{copyright,licences/{fmt,cxxopts,nlohmann-json,xxhash}.txt}
same "$(man --warnings misere-tb-probe 2>&1 | head -n 1 | cut -d ' ' -f 1)" "MISERE-TB-PROBE(6)"
xboard_plays misere -settingsFile "$PWD/settings" -saveSettingsOnExit true
sed -n '/^-firstChessProgramNames/,/^}/p' settings | grep -x misere
counts_perft misere-perft
example_plays /usr
