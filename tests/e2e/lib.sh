# shellcheck shell=sh
# What the end-to-end scripts share. A script defines functions named test_*, and its last line is
# `run_tests "$@"`. Each function runs in a subshell of its own under `set -eu`, in an empty
# folder. To run some alone:  sh tests/e2e/test_solve.sh test_one test_another

ROOT=$(cd "$(dirname "$0")/../.." && pwd)
SAMEBOT=${SAMEBOT:-$ROOT/build/samebot}
FIXTURES=$ROOT/fixtures
export ROOT SAMEBOT FIXTURES
unset MAKEFLAGS MFLAGS MAKELEVEL COLUMNS

samebot() {
    "$SAMEBOT" "$@"
}

fail() {
    printf '%s\n' "$*" >&2
    for captured in out err; do
        [ ! -s $captured ] || printf '%s: %s\n' $captured "$(head -c 2000 $captured)" >&2
    done
    exit 1
}

skip() {
    printf '%s\n' "$*" >&2
    exit 77
}

# Sanitizers need a vast address space, and add to the resident memory.
skip_if_sanitized() {
    ! grep -qs fsanitize "${SAMEBOT%/*}/flags" || skip "not under a sanitizer"
}

# expect STATUS COMMAND...: runs it with its output in the files `out` and `err`.
expect() {
    wanted_status=$1
    shift
    "$@" >out 2>err && actual_status=0 || actual_status=$?
    [ "$actual_status" -eq "$wanted_status" ] || fail "exit $actual_status, not $wanted_status: $*"
}

# expect_refusal TEXT COMMAND...: exit 2, nothing on stdout, and one message that contains TEXT.
expect_refusal() {
    wanted_cause=$1
    shift
    expect 2 "$@"
    assert_empty out
    assert_lines err 1
    assert_contains err "$wanted_cause"
}

assert_equal() {
    [ "$1" = "$2" ] || fail "got '$1', not '$2'"
}

assert_file() {
    assert_equal "$(cat "$1")" "$2"
}

assert_empty() {
    [ ! -s "$1" ] || fail "$1 is not empty"
}

assert_lines() {
    [ "$(wc -l <"$1")" -eq "$2" ] || fail "$1 does not have $2 lines"
}

assert_contains() {
    grep -qF -e "$2" "$1" || fail "$1 lacks '$2'"
}

assert_lacks() {
    ! grep -qF -e "$2" "$1" || fail "$1 contains '$2'"
}

assert_matches() {
    grep -qE -e "$2" "$1" || fail "no line of $1 matches '$2'"
}

# random_board WIDTH HEIGHT COLORS: writes the file `board`.
random_board() {
    samebot generate --width "$1" --height "$2" --colors "$3" --seed 1 --format contest >board
}

# The last line of `out` is legal on `board`, and `err` ends with its score.
assert_scores_as_said() {
    assert_equal "$(tail -n 1 err)" "Score = $(samebot verify board out 2>/dev/null)"
}

# Makes the pipe `input`, which never ends; descriptor 3 writes to it.
hold_input_open() {
    mkfifo input
    exec 3<>input
}

# eventually COMMAND...: waits until it succeeds, so that no test depends on the machine's speed.
eventually() {
    tries_left=6000
    until "$@"; do
        tries_left=$((tries_left - 1))
        [ $tries_left -gt 0 ] || fail "never came true: $*"
        sleep 0.01
    done
}

run_tests() {
    scratch=$(mktemp -d) || exit 1
    trap 'rm -rf "$scratch"' EXIT
    trap 'exit 130' INT TERM
    failures=0
    names=${*:-$(sed -n 's/^\(test_[a-z0-9_]*\)() {$/\1/p' "$0")}
    for name in $names; do
        mkdir "$scratch/$name"
        (
            set -eu
            # shellcheck disable=SC3045 # kills a search that never ends
            ulimit -t 30 2>/dev/null || :
            cd "$scratch/$name"
            "$name"
        ) >"$scratch/log" 2>&1 </dev/null
        case $? in
        0) echo "ok $name" ;;
        77) echo "skipped $name: $(cat "$scratch/log")" ;;
        *)
            echo "FAILED $name"
            sed 's/^/    /' "$scratch/log"
            failures=$((failures + 1))
            ;;
        esac
    done
    [ $failures -eq 0 ]
}
