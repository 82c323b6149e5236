# Shared by the scripts: finds each tool, installs it where that can be done, or says how to get it.

fail() {
  echo "$1" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

# Only as root on Debian and its kin: a script should not ask for a password.
install_system_packages() {
  [ "$(id -u)" = 0 ] && has apt-get && apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

need_rust() {
  has cargo || fail "This needs Rust 1.89 or later: see https://rustup.rs"
}

need_node() {
  has npm || fail "This needs Node.js 20.19 or later: see https://nodejs.org"
}

need_python() {
  python3 -c 'import ensurepip' 2>/dev/null || install_system_packages python3 python3-venv ||
    fail "This needs Python 3.10 or later, with venv: see https://www.python.org"
}

# Sets CHROMIUM to a browser's path, or leaves it empty for Playwright's own. Run it in the page's folder.
need_chromium() {
  find_chromium() {
    command -v chromium || command -v chromium-browser || command -v google-chrome
  }
  [ -n "${CHROMIUM:-}" ] || find_chromium >/dev/null || install_system_packages chromium || npx playwright install chromium
  export CHROMIUM=${CHROMIUM:-$(find_chromium || true)}
}
