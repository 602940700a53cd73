#!/bin/sh
# Former, PopStar and Jawbreaker, through every command.
. "$(dirname "$0")/lib.sh"

test_former_is_proven_and_told_in_clicks() {
    expect 0 samebot --rules former --time none "$FIXTURES/former.txt"
    assert_contains err 'Cleared in 11 clicks, the fewest possible'
    mv out answer
    expect 0 samebot verify --rules former "$FIXTURES/former.txt" answer
    assert_file out -11
}

test_former_reads_the_same_as_letters_words_or_emoji() {
    printf 'BGB\nPOP\nBGO\n' >letters
    printf 'blå grønn blå\nrosa oransje rosa\nblå grønn oransje\n' >words
    printf '🔵🟩🔵\n🩷🔶🩷\n🔵🟩🔶\n' >emoji
    samebot --rules former --threads 1 --work 100000 -q letters >wanted
    for board in words emoji; do
        expect 0 samebot --rules former --threads 1 --work 100000 $board
        assert_file out "$(cat wanted)"
    done
}

test_steps_walk_through_an_answer() {
    printf 'A B A\n' >board
    echo '[(1,0),(2,0),(0,0)]' >answer
    expect 0 samebot show board --rules former --steps <answer
    assert_contains out 'Click 1 of 3: B at (1,0), 1 block'
    assert_contains out '0 A . A*'
    assert_contains out 'Cleared in 3 clicks'
    expect 1 samebot show board --rules former --columns left --steps --moves answer
    assert_contains err 'move 2, (2,0), is illegal'
}

test_columns_close_as_they_are_told() {
    echo '[[1,1,2,2,3,3]]' >board
    for row in 'left (2,0),(2,0),(0,0)' 'right (2,0),(2,0),(4,0)' 'stay (2,0),(4,0),(0,0)'; do
        echo "[${row#* }]" >answer
        expect 0 samebot verify --columns "${row% *}" board answer
        assert_file out 3
    done
    expect 1 samebot verify --columns left board answer
    echo '[[1,0,1]]' >board
    expect_refusal 'see --columns' samebot board --rules jawbreaker
}

test_options_spell_out_popstar() {
    random_board 5 5 4
    samebot board --rules popstar --time none 2>wanted >answer
    expect 0 samebot board --time none --group-score '5n^2' --color-penalty 0 --end-bonus '2000-20n^2'
    assert_equal "$(tail -n 1 err)" "$(tail -n 1 wanted)"
}

test_results_record_the_new_rules() {
    for rules in former popstar jawbreaker 'contest --columns stay --end-bonus 9-n'; do
        rm -f results
        # shellcheck disable=SC2086 # several words
        expect 0 samebot tournament --generate 2 --width 5 --height 4 --rules $rules --time 60 \
            --strategy exact --bot "turns={samebot} turns --rules $rules --work 2000" --turns turns \
            --turn-time 60 --threads 1 --results results
        assert_equal "$(grep -c '"verdict":"ok"' results)" 4
        expect 0 samebot report results
        assert_contains out ' s a game or turn by turn'
        assert_lacks err illegal
    done
    assert_contains results '"end_bonus":"-n+9"'
    assert_contains results '"columns":"stay"'
}

run_tests "$@"
