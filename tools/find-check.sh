#!/bin/sh
# Writes the flags for the Check test library to FOLDER/cflags and FOLDER/libs. It asks pkg-config
# first. Failing that, on Debian and Ubuntu it unpacks Check into FOLDER, which needs no root. For a
# cross compiler, CHECK_ARCHITECTURE is Debian's name of its CPU.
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

try "$(pkg-config --cflags check 2>/dev/null)" "$(pkg-config --libs check 2>/dev/null)" && exit 0
if command -v apt-get >/dev/null; then
    echo "pkg-config finds no Check test library: downloading it into $relative."
    unpack_from_apt && exit 0
fi
echo "The tests need pkg-config and the Check library. Install the package check (check-devel on" \
    "Fedora, check-dev on Alpine), then run make test again." >&2
exit 1
