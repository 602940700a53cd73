#!/bin/sh
# The habits of contest harnesses. With `--time none`, a test ends only if the habit is handled.
# shellcheck source=lib.sh
. "${0%/*}/lib.sh"

# Starts an endless stream, and waits for its first line.
start_stream() {
    : >out
    "$SAMEBOT" board --stream --time none >out 2>err &
    bot=$!
    trap 'kill -KILL $bot 2>/dev/null || :' EXIT
    eventually grep -q Score err
}

test_input_left_open_with_no_final_newline() {
    random_board 15 15 5
    hold_input_open
    printf %s "$(cat board)" >&3
    expect 0 samebot --work 1000 <input
    assert_scores_as_said
}

test_input_a_byte_at_a_time() {
    echo '[[1,1,2],[3,3,2]]' >board
    fold -w 1 board | while read -r byte; do
        printf %s "$byte"
        sleep 0.002
    done | expect 0 samebot --work 1000
    assert_scores_as_said
}

test_a_deadline_line_before_after_or_unfinished() {
    random_board 30 30 5
    hold_input_open
    for form in 'deadline 20ms\n%s\n' '%s\ndeadline 20ms\n' '%s\ndeadline 20ms'; do
        # shellcheck disable=SC2059 # the form is the format
        printf "$form" "$(cat board)" >&3
        expect 0 samebot --time none <input
        assert_scores_as_said
    done
}

test_a_deadline_line_that_comes_late() {
    random_board 30 30 5
    : >err
    {
        cat board
        eventually grep -q Score err
        echo 'deadline 1ms'
    } | expect 0 samebot --time none --stream
    assert_scores_as_said
}

test_a_deadline_line_waits_for_its_board() {
    random_board 30 30 5
    {
        echo 'deadline 10ms'
        sleep 0.2
        cat board
    } | expect 0 samebot
    assert_scores_as_said
}

test_a_bad_deadline_line_is_refused() {
    printf '[[1,1]]\ndeadline soon\n' >board
    expect_refusal 'line 2' samebot <board
}

test_a_board_that_never_comes_or_never_ends() {
    hold_input_open
    expect_refusal 'no board came' samebot --time 10ms <input
    printf '1 1 2\n1 2 2\n' >&3
    expect_refusal 'blank line' samebot --time 10ms <input
    mkfifo unopened
    expect_refusal 'no board came' samebot unopened --time 10ms
}

test_a_file_leaves_standard_input_alone() {
    echo '[[1,1]]' >board
    assert_equal "$(echo kept | { samebot board --work 9 -q >out && cat; })" kept
    expect 0 samebot board --work 9 <&-
}

test_a_failed_write_is_an_error() {
    random_board 15 15 5
    samebot board --work 100 >&- 2>err && fail 'exit 0 with stdout closed'
    assert_contains err 'cannot write'
    [ -w /dev/full ] || return 0
    samebot board --work 100 >/dev/full 2>err && fail 'exit 0 with stdout full'
    assert_contains err 'cannot write'
    assert_lacks err Score
}

test_an_endless_run_ends_when_its_reader_goes() {
    random_board 30 30 5
    { samebot board --stream --time none 2>err || echo $? >status; } | head -n 1 >out
    assert_file status 1
    assert_contains err 'cannot write'
}

test_a_slow_reader_gets_whole_lines() {
    random_board 256 256 5
    samebot board --stream --time 200ms 2>err | {
        sleep 0.3
        cat
    } >out
    assert_equal "$(grep -cv '^\[.*\]$' out)" 0
    assert_scores_as_said
}

test_stderr_closed_or_full_is_no_obstacle() {
    random_board 15 15 5
    samebot board --work 100 -v 2>&- >out
    samebot verify board out
    hold_input_open
    dd if=/dev/zero of=input bs=4096 oflag=nonblock 2>/dev/null || :
    samebot board --work 100 -v 2>input >out
    samebot verify board out
}

test_a_signal_prints_the_best_so_far() {
    random_board 30 30 5
    for signal in INT TERM XCPU; do
        rm -f err
        start_stream
        kill -s $signal $bot
        wait $bot
        assert_scores_as_said
    done
}

test_a_stop_and_continue_changes_nothing() {
    random_board 30 30 5
    hold_input_open
    cat board >&3
    "$SAMEBOT" --stream --time none <input >out 2>err &
    bot=$!
    eventually grep -qs Score err
    kill -s STOP $bot
    echo 'deadline 1ms' >&3
    kill -s CONT $bot
    wait $bot
    assert_scores_as_said
}

test_a_killed_stream_leaves_a_legal_line() {
    random_board 30 30 5
    start_stream
    kill -s KILL $bot
    wait $bot || :
    grep '\]$' out | samebot verify board
}

test_a_terminal_gets_a_notice_and_the_live_line() {
    script --version 2>/dev/null | grep -q util-linux || skip "needs util-linux's script"
    random_board 15 15 5
    : >out
    # shellcheck disable=SC2016,SC2094 # the inner shell expands it; `out` is watched as it grows
    {
        eventually grep -qi waiting out
        cat board
        eventually grep -q 'no deadline  best .* positions/s' out
        echo 'deadline 1ms'
    } | TERM=xterm script -qec '"$SAMEBOT" --time none' /dev/null >out
    tail -n 1 out | grep -q 'Score = '
}

run_tests "$@"
