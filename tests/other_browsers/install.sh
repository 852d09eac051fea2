#!/bin/sh
# Firefox, WebKit and a virtual screen, from Debian's packages.
set -eu
for program in firefox-esr WebKitWebDriver xvfb-run xauth; do
  command -v "$program" >/dev/null || missing=yes
done
[ -n "${missing:-}" ] || exit 0
if ! command -v apt-get >/dev/null; then
  echo "Install firefox-esr, WebKitGTK's WebKitWebDriver and xvfb-run, then try again" >&2
  exit 1
fi
[ "$(id -u)" = 0 ] && sudo= || sudo=sudo
$sudo apt-get -qq update
$sudo apt-get -qq install -y firefox-esr webkit2gtk-driver xvfb xauth
