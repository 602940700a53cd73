#!/bin/sh
# tether.sh COMMAND...: becomes the command, and stops it once whoever asked for it is gone. That is
# its parent (make), the parent of that, or any further ancestor in the same process group.
#
# No portable signal tells of an ancestor's death, so a watcher looks every second. It compares
# parents, which change at once, because a dead process keeps its number until it is reaped.

# Sets `parent` and `group`. A small Linux image has no ps, and other systems have no /proc.
# shellcheck disable=SC2046,SC2086 # the fields are words
look_up() {
    if [ -r /proc/self/stat ]; then
        read -r fields <"/proc/$1/stat" || return
        set -- ${fields##*) }
    else
        set -- $(ps -o state= -o ppid= -o pgid= -p "$1")
    fi
    parent=$2 group=$3
    [ -n "$group" ]
}

trace_ancestors() {
    look_up $$
    own_group=$group ancestors=$parent
    look_up "$parent" || return
    ancestors="$ancestors $parent"
    look_up "$parent" || return
    while next=$parent && look_up "$next" && [ "$group" = "$own_group" ]; do
        ancestors="$ancestors $next"
    done
}

watch() {
    at_first=$ancestors
    while [ "$ancestors" = "$at_first" ]; do
        sleep 1
        kill -0 $$ || return
        trace_ancestors
    done
    # The command has five seconds to print its last answer. Signal 0 only asks if it still runs.
    for signal in TERM 0 0 0 0 KILL; do
        kill -s $signal $$ || return
        sleep 1
    done
}

trace_ancestors 2>/dev/null
(exec >/dev/null 2>&1 && watch) &
exec "$@"
