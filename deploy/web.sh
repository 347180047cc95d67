# shellcheck shell=bash
# Builds and checks the web client. Sourced by ./tandian, after tools.sh.

# The versions that Vite runs on.
has_node() {
  [[ ! -x $TOOLS/node/bin/node || $PATH == "$TOOLS/node/bin:"* ]] || PATH=$TOOLS/node/bin:$PATH
  local version
  version=$(node --version 2>/dev/null) && command -v npm >/dev/null || return 1
  version_between 2019 2099 " ${version#v}" || version_between 2212 9999 " ${version#v}"
}

require_node() {
  has_node || install_tool node 'Node.js 20.19, or 22.12 or newer, with npm' 'nodejs=22' 'nodejs npm' node
}

has_chromium() {
  local program=${CHROMIUM:-} mac='/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'
  [[ -n $program ]] || program=$(find_program chromium chromium-browser google-chrome) || program=$mac
  [[ -x $program ]] && export CHROMIUM=$program
}

# conda-forge has no Chromium.
require_chromium() {
  has_chromium && return
  [[ -z ${CHROMIUM:-} ]] || fail "CHROMIUM is '$CHROMIUM', which is not a program."
  say "Cannot find Chromium."
  install_from_apt 'chromium fonts-wqy-microhei' && has_chromium && return
  fail "cannot install Chromium. Put it or Chrome on PATH, or set CHROMIUM to the program."
}

build_web_if_changed() {
  local packages sources stamps=web/node_modules/.tandian
  packages=$(cksum web/package.json web/package-lock.json)
  if [[ $(cat "$stamps-installed" 2>/dev/null) != "$packages" ]]; then
    say "Installing the web client's packages."
    in_web ci --include=dev --ignore-scripts
    echo "$packages" >"$stamps-installed"
  fi
  sources=$(find web/src web/index.html web/vite.config.ts -type f -exec cksum {} + | sort | cksum)
  if [[ ! -f web/dist/index.html || $(cat "$stamps-built" 2>/dev/null) != "$sources" ]]; then
    say "Building the web client."
    in_web run build
    # Maven copies new files there, and never removes old ones.
    rm -rf gateway/target/classes/web
    echo "$sources" >"$stamps-built"
  fi
}

check_web() {
  say "Checking the web client."
  in_web run check
}

in_web() {
  local log=$TANDIAN_HOME/logs/web.log
  mkdir -p "$TANDIAN_HOME/logs"
  (cd web && npm "$@") >"$log" 2>&1 </dev/null || fail "npm $* failed. The end of $log:"$'\n'"$(tail -n 40 "$log")"
}
