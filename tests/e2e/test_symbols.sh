#!/bin/sh
# What the linker does not check.
. "$(dirname "$0")/lib.sh"

# From an archive it takes the first definition of a name, and says nothing of a second.
test_no_function_is_defined_twice() {
    nm -gP "${SAMEBOT%/*}/libsamebot.a" >symbols
    assert_contains symbols field_play
    awk '$2 == "T" && $1 !~ /^_/ { print $1 }' symbols | sort | uniq -d >out
    assert_empty out
}

# The solver is to be fit for a library.
test_the_search_does_no_io_never_exits_and_has_no_global_state() {
    (cd "$ROOT" && find field.c game kernels search steps -name '*.c') |
        sed "s|\\.c$|.o|" >objects
    (cd "${SAMEBOT%/*}" && xargs nm -P) <objects >symbols
    assert_contains symbols solver_start
    io='_?exit|abort|f?open|f?read|f?write|v?f?printf|f?puts|getenv|file_.*|platform_(cpus|memory)'
    awk -v io="^($io)\$" '$2 == "U" && $1 ~ io || $2 ~ /^[BbC]$/ && $1 !~ /^[_.]/' symbols >out
    assert_empty out
}

test_only_the_checked_build_has_asserts() {
    grep -q NDEBUG "${SAMEBOT%/*}/flags" || skip 'every file of this build has them'
    nm "${SAMEBOT%/*}/samebot" >release
    assert_lacks release assert
    nm "${SAMEBOT%/*}/samebot-checked" >checked
    assert_contains checked assert
}

run_tests "$@"
