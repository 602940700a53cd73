#!/bin/sh
# Builds build/samebot if it is missing or stale, then becomes it. A harness's clock is already
# running, so the usual path starts one other program, `find`.

self=$0
while [ -L "$self" ]; do
    target=$(readlink "$self")
    case $target in
    /*) self=$target ;;
    *) self=$(dirname "$self")/$target ;;
    esac
done
case $self in
/* | ./*) root=${self%/*} ;;
*) root=./$self root=${root%/*} ;;
esac
bot=$root/build/samebot

is_fresh() {
    [ -x "$bot" ] && [ -z "$(CDPATH='' cd "$root/" && exec find Makefile ./*.[ch] tools/make base game \
        steps search formats library commands -newer build/samebot 2>/dev/null)" ]
}

# The lock is held until the build ends, even if run.sh is killed before that. Without flock it is
# a link that names the building shell, and the next builder removes the link of a dead one.
lock() {
    if command -v flock >/dev/null; then
        exec 9>"$root/build/lock" && flock 9
        return
    fi
    builder=$(exec sh -c 'echo $PPID')
    until ln -s "$builder" "$root/build/builder" 2>/dev/null; do
        holder=$(readlink "$root/build/builder") || [ -w "$root/build" ] || return 1
        [ -z "$holder" ] || kill -0 "$holder" 2>/dev/null || rm -f "$root/build/builder"
        sleep 0.1
    done
    trap 'rm -f "$root/build/builder"' EXIT
}

# It runs in a subshell, and lets go of the caller's streams, since it may outlive run.sh.
build() {
    exec </dev/null 2>&1
    mkdir -p "$root/build" && lock || exit 1
    is_fresh && exit 0
    cpus=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
    make=$(command -v gmake || echo make) # a BSD's own make is another language
    "$make" -s -C "$root/" -j "$cpus" BUILD=build build/samebot && touch "$bot"
}

if ! is_fresh; then
    echo 'run.sh: building samebot first; later runs start at once' >&2
    if ! complaints=$(build); then
        printf '%s\nrun.sh: could not build %s\n' "$complaints" "$bot" >&2
        exit 1
    fi
fi
exec "$bot" "$@"
