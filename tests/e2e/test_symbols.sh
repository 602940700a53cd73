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

run_tests "$@"
