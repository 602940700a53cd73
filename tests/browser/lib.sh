# shellcheck shell=sh
# What the browser tests share. CHROMIUM names the browser.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../e2e/lib.sh"

browse() {
    # Chromium will not start as root with its sandbox.
    [ "$(id -u)" -ne 0 ] || set -- --no-sandbox "$@"
    "${CHROMIUM:-chromium}" --headless --disable-gpu --disable-quic --no-first-run \
        --disable-background-networking --disable-component-update --disable-sync \
        --user-data-dir="$PWD/profile" --window-size="${WINDOW:-1100,800}" "$@"
}
