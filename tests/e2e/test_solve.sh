#!/bin/sh
# What solve prints, and what it refuses.
# shellcheck source=lib.sh
. "${0%/*}/lib.sh"

# Its one best game takes the 2s, then the four 1s.
row='[[1,1,2,2,1,1]]'

test_one_line_out_and_the_score_last_on_stderr() {
    random_board 15 15 5
    expect 0 samebot --work 5000 <board
    assert_lines out 1
    assert_matches out '^\[(\([0-9]+,[0-9]+\),?)+\]$'
    assert_scores_as_said
}

test_a_proof_ends_the_run_and_json_says_so() {
    echo "$row" >board
    expect 0 samebot solve board --time none --output json --strategy exact
    assert_matches out '"score": ?10,'
    assert_matches out '"optimal": ?true'
}

test_an_empty_board_and_a_dead_one_give_no_moves() {
    for board in '[[0,0],[0,0]]' '[[1]]' '[[1,2],[2,1]]'; do
        echo "$board" >board
        expect 0 samebot board --time none
        assert_file out '[]'
    done
}

test_quiet_and_verbose() {
    random_board 15 15 5
    expect 0 samebot board --work 5000 -q
    assert_empty err
    expect 0 samebot board --work 5000 -v --strategy random --threads 1
    assert_matches err '^random +[0-9]+ '
    assert_lacks err "$(printf '\033')"
    assert_scores_as_said
}

test_one_thread_and_a_work_limit_repeat_on_every_kernel() {
    random_board 15 15 5
    samebot board --work 30000 --threads 1 --seed 5 -q >first
    expect 0 samebot board --work 30000 --threads 1 --seed 5 --kernel portable
    assert_file out "$(cat first)"
}

test_a_stream_only_goes_up() {
    random_board 20 20 5
    expect 0 samebot board --stream --time 150ms
    assert_scores_as_said
    while read -r line; do
        [ "$line" = '[]' ] || echo "$line" | samebot verify board 2>/dev/null
    done <out >scores
    sort -c -u -n scores
}

# On this board, dfs is slower than the quick first game, and scores less.
test_a_stream_ends_with_the_game_of_the_named_strategy() {
    random_board 60 60 4
    samebot board --strategy dfs --time none >own 2>/dev/null
    expect 0 samebot board --strategy dfs --stream --time 1h
    assert_file out "$(cat own)"
    expect 0 samebot board --strategy dfs --stream --time none --work 1000000
    assert_file out "$(cat own)"
}

test_a_prefix_is_kept_and_scored() {
    echo "$row" >board
    expect 0 samebot board --prefix '[(1,0)]' --work 1000
    assert_matches out '^\[\(1,0\),'
    assert_equal "$(tail -n 1 err)" 'Score = 3'
    expect_refusal --prefix samebot board --prefix '[(9,9)]'
    expect_refusal 'move limit' samebot board --prefix '[(0,0),(0,0)]' --max-moves 1
}

test_a_resumed_answer_is_never_lost() {
    echo "$row" >board
    echo '[(3,0),(2,0)]' >answer
    expect 0 samebot board --resume answer --strategy dfs --work 1000
    assert_file out '[(3,0),(2,0)]'
    expect 0 samebot board --resume answer --prefix '[(2,0)]' --work 1000
    assert_equal "$(tail -n 1 err)" 'Score = 10'
    expect_refusal 'does not begin' samebot board --resume answer --prefix '[(0,0)]'
    expect_refusal missing samebot board --resume missing
    expect_refusal 'standard input' samebot --resume -
}

test_clearing_only_tells_none_exists_from_none_found() {
    echo '[[1,1,2]]' >board
    expect 1 samebot board --clearing-only --time none --strategy exact
    assert_empty out
    assert_contains err 'no game that clears the board exists'
    random_board 30 30 9
    expect 1 samebot board --clearing-only --strategy random --work 10 --stream
    assert_empty out
    assert_contains err 'was found'
}

test_a_deadline_too_short_still_gives_a_legal_answer() {
    random_board 200 200 5
    expect 0 samebot board --time 1ms
    assert_scores_as_said
}

test_bad_usage_is_refused_before_any_input_is_read() {
    hold_input_open
    expect_refusal --time samebot --time soon <input
    expect_refusal --margin samebot --margin none <input
    expect_refusal --stream samebot --stream --output tatham <input
    expect_refusal strategy samebot --strategy bean <input
    expect_refusal step samebot --strategy single-best:tallest <input
    expect_refusal width samebot --strategy priority-expand:0 <input
    expect_refusal colon samebot --strategy random:3 <input
}

test_a_strategy_says_what_it_cannot_serve_and_auto_plays() {
    random_board 8 70 9
    set -- board --work 3000 --threads 1
    expect 0 samebot "$@" --strategy transfer
    assert_contains err 'so auto searches instead'
    assert_file out "$(samebot "$@" -q)"
}

test_anneal_serves_any_goal() {
    random_board 8 70 9
    for goal in --max-moves=3 --objective=blocks --objective=score; do
        expect 0 samebot board --work 3000 --threads 1 --strategy anneal "$goal"
        assert_lacks err note
    done
}

run_tests "$@"
