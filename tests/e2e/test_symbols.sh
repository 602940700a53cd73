#!/bin/sh
# What the linker does not check.
. "$(dirname "$0")/lib.sh"

# From an archive it takes the first definition of a name, and says nothing of a second.
test_no_function_is_defined_twice() {
    nm -gP "${SAMEBOT%/*}/objects.a" >symbols
    assert_contains symbols field_play
    awk '$2 == "T" && $1 !~ /^_/ { print $1 }' symbols | sort | uniq -d >out
    assert_empty out
}

test_the_search_does_no_io_never_exits_and_has_no_global_state() {
    (cd "$ROOT" && find field.c game search steps -name '*.c') |
        sed "s|\\.c$|.o|" >objects
    (cd "${SAMEBOT%/*}" && xargs nm -P) <objects >symbols
    assert_contains symbols solver_start
    io='_?exit|abort|f?open|f?read|f?write|v?f?printf|f?puts|getenv|file_.*|platform_(cpus|memory)'
    awk -v io="^($io)\$" '$2 == "U" && $1 ~ io || $2 ~ /^[BbC]$/ && $1 !~ /^[_.]/' symbols >out
    assert_empty out
}

test_the_library_exports_what_its_header_declares_and_no_more() {
    [ "$(uname)" = Linux ] || skip 'needs the GNU nm'
    skip_if_sanitized
    grep -v '^ *\(/\?\*\|typedef\)' "$ROOT/library/samebot.h" | grep -o 'samebot_[a-z_]*(' |
        tr -d '(' | sort >declared
    assert_contains declared samebot_solve
    nm -gj --defined-only "${SAMEBOT%/*}/libsamebot.a" | grep -v ':$\|^$' | sort >static
    assert_file static "$(cat declared)"
    nm -Dj --defined-only "${SAMEBOT%/*}/libsamebot.so" | grep -vx '_init\|_fini' | sort >shared
    assert_file shared "$(cat declared)"
}

test_the_library_never_exits_prints_or_handles_a_signal() {
    [ "$(uname)" = Linux ] || skip 'needs the GNU nm'
    grep -q NDEBUG "${SAMEBOT%/*}/flags" || skip 'asserts abort'
    nm -Duj "${SAMEBOT%/*}/libsamebot.so" | sed 's/@.*//' >used
    assert_contains used pthread_create
    ! grep -xE '_?exit|abort|.*assert.*|f?write|v?[fd]?printf|f?puts|perror|signal|sigaction|mallopt' used ||
        fail 'it uses those'
}

test_only_the_checked_build_has_asserts() {
    grep -q NDEBUG "${SAMEBOT%/*}/flags" || skip 'every file of this build has them'
    nm "${SAMEBOT%/*}/samebot" >release
    assert_lacks release assert
    nm "${SAMEBOT%/*}/samebot-checked" >checked
    assert_contains checked assert
}

run_tests "$@"
