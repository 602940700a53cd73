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

# Held until this subshell ends. Without flock, the lock is a link that names its holder.
lock() {
    if command -v flock >/dev/null; then
        exec 9>"$root/build/lock" && flock 9
        return
    fi
    until ln -s $$ "$root/build/builder" 2>/dev/null; do
        holder=$(readlink "$root/build/builder") || [ -w "$root/build" ] || return 1
        [ -z "$holder" ] || kill -0 "$holder" 2>/dev/null || rm -f "$root/build/builder"
        sleep 0.1
    done
    trap 'rm -f "$root/build/builder"' EXIT
}

build() (
    mkdir -p "$root/build" && lock || exit 1
    is_fresh && exit 0
    cpus=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
    make=$(command -v gmake || echo make) # a BSD's own make is another language
    "$make" -s -C "$root/" -j "$cpus" BUILD=build all && touch "$bot"
)

if ! is_fresh && ! complaints=$(build </dev/null 2>&1); then
    printf '%s\nrun.sh: could not build %s\n' "$complaints" "$bot" >&2
    exit 1
fi
exec "$bot" "$@"
