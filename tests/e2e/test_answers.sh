#!/bin/sh
# Which line is the answer, and under which rules it is scored.
# shellcheck disable=SC2016
. "$(dirname "$0")/lib_tournament.sh"

score_of() {
    sed 's/{"score":\([-0-9]*\).*/\1/' "$1"
}

test_a_stray_word_never_replaces_an_answer() {
    random_board 15 15 5
    for format in contest json lines letters; do
        samebot board --work 2000 --threads 1 --output $format -q >answer
        score=$(samebot verify board answer)
        for remark in 'done' OK finished DONE 'Took 3 s' '...' 'a'; do
            { cat answer && echo "$remark"; } >chatty
            assert_equal "$remark $(samebot verify board chatty)" "$remark $score"
        done
        rm -f r.jsonl
        play board --bot 'a=cat answer; echo done; yes OK | head -n 20000'
        assert_game a ok "$score"
    done
}

test_a_stray_word_is_no_answer() {
    random_board 15 15 5
    play board --bot 'small=echo error' --bot 'capital=echo OK' --bot 'late=echo; echo done'
    for entrant in small capital late; do
        assert_equal "$(member $entrant verdict)" unreadable
    done
    echo error >word
    expect 2 samebot verify board word
}

test_a_short_game_in_letters_is_an_answer() {
    for word in AAA aaa; do
        printf '%s\ndone\n' $word >answer
        assert_equal "$(samebot verify "$PAIRS" answer)" 3
    done
    assert_equal "$(echo A | samebot verify "$PAIRS")" "$(echo '[(0,0)]' | samebot verify "$PAIRS")"
}

test_json_is_scored_by_the_rules_that_it_records() {
    random_board 10 10 4
    for rules in '--rules standard' '--rules former' '--rules popstar --min-group 3 --columns right'; do
        # shellcheck disable=SC2086 # several words
        samebot board $rules --work 2000 --output json -q >answer
        expect 0 samebot verify board <answer
        assert_file out "$(score_of answer)"
        assert_empty err
        expect 0 samebot board --resume answer --work 1 --strategy dfs --output json
        assert_equal "$(sed 's/.*"rules"//; s/"moves".*//' out)" \
            "$(sed 's/.*"rules"//; s/"moves".*//' answer)"
        expect 0 samebot show board --moves answer --html page.html
    done
    samebot board --rules standard --work 2000 --output json -q >answer
    expect 0 samebot verify board answer --rules contest
    assert_contains err 'answer was solved under standard rules'
    assert_equal "$(cat out)" "$(sed 's/.*"moves"://; s/}$//' answer | samebot verify board)"
}

test_the_recorded_rules_say_how_the_board_is_read() {
    printf 'A . B\nA . B\n' >board
    samebot board --rules former --output json -q >answer
    expect 0 samebot verify board <answer
    expect 0 samebot board --resume answer
}

test_a_resumed_answer_lends_its_goal() {
    random_board 10 10 4
    samebot board --max-moves 3 --work 2000 --output json -q >answer
    expect 0 samebot board --resume - --work 2000 --output json <answer
    assert_contains out '"max_moves":3}'
    expect 0 samebot board --resume answer --work 2000 --max-moves 5 --output json
    assert_contains out '"max_moves":5}'
    assert_contains err 'solved for another goal'
}

test_another_programs_rules_are_passed_over() {
    echo '{"rules":"mine","moves":[[0,0],[0,0],[0,0]]}' >answer
    assert_equal "$(samebot verify "$PAIRS" answer)" 3
    echo '{"rules":{"group_score":"n"},"moves":[]}' >answer
    expect_refusal '"leftover_penalty" is missing' samebot verify "$PAIRS" answer
}

test_a_bot_gets_the_whole_rules() {
    play "$PAIRS" --rules standard --clear-bonus 7 --objective blocks \
        --bot 'a=echo {rules_json} >rules; echo "[]"'
    assert_matches rules '^\{"preset":"standard",.*"clear_bonus":7,.*"objective":"blocks"\}$'
}

test_no_kind_of_answer_is_overwritten() {
    random_board 15 15 5
    for format in contest json lines letters; do
        for lead in '' '# my best game'; do
            { echo "$lead" && samebot board --work 500 --output $format -q && echo 'done'; } >answer
            cp answer kept
            expect_refusal 'would overwrite' samebot show board --html answer
            cmp answer kept
        done
    done
}

run_tests "$@"
