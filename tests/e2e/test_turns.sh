#!/bin/sh
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/lib.sh"

# Work, not time, ends each search.
turns() {
    samebot turns --width 3 --height 2 --strategy random --work 500 --threads 1 \
        --first-time 1m --turn-time 1m "$@"
}

test_a_game_is_played_to_its_end() {
    printf '0 1 0\n0 1 0\n0 0 -1\r\n0 0 -1\r\n-1 -1 -1\n-1 -1 -1\n' >boards
    expect 0 turns -v <boards
    assert_lines out 2
    assert_matches out '^1 [01]$'
    assert_matches err '^turn 2: .* heading for 1004'
}

test_each_move_comes_while_the_input_stays_open() {
    mkfifo boards
    turns -v <boards >out &
    exec 3>boards
    printf '0 1 2\n3 4 2\n' >&3
    eventually grep -qs '^2 [01]$' out
    printf '1 2 3\n0 0 4\n' >&3
    eventually grep -qs '^[01] 0$' out
    exec 3>&-
    wait $!
}

test_the_default_board_is_15_by_15() {
    awk 'BEGIN { for (i = 1; i <= 225; i++) printf "4%s", i % 15 ? " " : "\n" }' >boards
    expect 0 samebot turns --work 100 -v <boards
    assert_contains err 'heading for 50729'
}

test_the_beam_plays_whole_games_under_the_tournament_runner() {
    for evaluation in learned greedy; do
        bot="{samebot} turns --strategy beam --evaluation $evaluation --work 300 --threads 1"
        expect 0 samebot tournament --bot turns="$bot" --turns turns --generate 1 \
            --rules codingame --first-time 1m --turn-time 1m
        assert_contains err 'turns on 15x15x5-1: ok'
    done
}

refuse() {
    printf '%b' "$2" >boards
    expect_refusal "$1" turns <boards
}

test_bad_boards_are_refused_with_their_place() {
    refuse "line 2, column 3: 'x'" '0 0 0\n0 x 0\n'
    refuse "'-2'" '0 0 -2\n'
    refuse 'line 1: a row must have 3 numbers' '0 0\n0 0 0\n'
    refuse 'line 1: a row must have 3 numbers' '0 0 0 0\n0 0\n'
    refuse 'after 4 of' '0 0 0\n0'
    refuse '(1,1) has an empty cell below' '0 0 0\n0 -1 0\n'
    refuse '(2,0) has an empty column' '0 -1 0\n0 -1 0\n'
    expect_refusal 'less than --first-time' turns --margin 2m
}

test_a_failed_write_is_an_error() {
    [ -w /dev/full ] || skip 'no /dev/full'
    printf '0 0 0\n0 0 0\n' | turns -v >/dev/full 2>err && fail 'exit 0'
    assert_contains err 'cannot write'
}

run_tests "$@"
