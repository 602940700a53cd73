#!/bin/sh
# Writes the flags for the Check test library to FOLDER/cflags and FOLDER/libs, and gets Check if
# it is missing. On Debian and Ubuntu it is unpacked into FOLDER, which needs no root. For a cross
# compiler, CHECK_ARCHITECTURE is Debian's name of its CPU.
set -eu

mkdir -p "$1"
folder=$(cd "$1" && pwd)
relative=$1

# try CFLAGS LIBS: keeps the flags if a program builds with them.
try() {
    printf '#include <check.h>\nint main(void) { return !srunner_create(0); }\n' >"$folder/probe.c"
    # shellcheck disable=SC2086 # each is a list of words
    ${CC:-cc} $1 -o "$folder/probe" "$folder/probe.c" $2 -pthread -lm 2>/dev/null || return 1
    echo "$1" >"$folder/cflags"
    echo "$2" >"$folder/libs"
}

try_installed() {
    try "$(pkg-config --cflags check 2>/dev/null)" "$(pkg-config --libs check 2>/dev/null)" ||
        try '' '-lcheck_pic -lsubunit -lrt' || try '' '-lcheck -lsubunit' || try '' -lcheck ||
        try '-isystem /opt/homebrew/include' '-L/opt/homebrew/lib -lcheck' ||
        try '-isystem /usr/local/include' '-L/usr/local/lib -lcheck'
}

download() {
    (cd "$folder" && apt-get -qq "$@" download check libsubunit-dev)
}

unpack_from_apt() {
    # A fresh container has no package lists; ours go in FOLDER too.
    if [ -n "${CHECK_ARCHITECTURE:-}" ]; then
        set -- -o "APT::Architecture=$CHECK_ARCHITECTURE" -o "APT::Architectures=$CHECK_ARCHITECTURE"
    fi
    if [ $# -gt 0 ] || ! download 2>/dev/null; then
        mkdir -p "$folder/lists/partial"
        set -- "$@" -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder/lists"
        apt-get -qq "$@" update && download "$@" || return 1
    fi
    for package in "$folder"/*.deb; do
        dpkg-deb -x "$package" "$folder" || return 1
    done
    try "-isystem $relative/usr/include" \
        "$(echo "$relative"/usr/lib/*/libcheck_pic.a "$relative"/usr/lib/*/libsubunit.a) -lrt"
}

has() {
    command -v "$1" >/dev/null
}

install_package() {
    if has brew; then
        brew install check
    elif [ "$(id -u)" -ne 0 ]; then
        return 1
    elif has dnf; then
        dnf install -y check-devel
    elif [ "$(uname)" = FreeBSD ]; then
        pkg install -y check
    elif has apk; then
        apk add check-dev
    elif has pacman; then
        pacman -S --noconfirm check
    else
        return 1
    fi
}

if try_installed; then
    exit 0
elif has apt-get; then
    echo "The Check test library is missing: downloading it into $relative."
    unpack_from_apt && exit 0
else
    echo "The Check test library is missing: installing it with the package manager."
    install_package && try_installed && exit 0
fi
echo "Could not get Check. Install it (check, check-devel or check-dev), then run make test." >&2
exit 1
