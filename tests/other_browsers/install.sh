#!/bin/sh
# Firefox, WebKit, a virtual screen and two web servers, from Debian's packages.
set -eu
for program in firefox-esr WebKitWebDriver xvfb-run xauth caddy /usr/sbin/nginx; do
  command -v "$program" >/dev/null || missing=yes
done
[ -n "${missing:-}" ] || exit 0
if ! command -v apt-get >/dev/null; then
  echo "Install firefox-esr, WebKitGTK's WebKitWebDriver, xvfb-run, caddy and nginx, then try again" >&2
  exit 1
fi
[ "$(id -u)" = 0 ] && sudo= || sudo=sudo
$sudo apt-get -qq update
$sudo apt-get -qq install -y firefox-esr webkit2gtk-driver xvfb xauth \
  caddy nginx libnginx-mod-http-brotli-static
