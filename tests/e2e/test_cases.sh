#!/bin/sh
# Files as judges, courses and data frames write them.
# shellcheck disable=SC2016
. "$(dirname "$0")/lib.sh"

CASES=$FIXTURES/cases

# reads_as BOARD FILE [OPTIONS]
reads_as() {
    wanted=$1 file=$2
    shift 2
    expect 0 samebot convert "$CASES/$file" --to contest "$@"
    assert_file out "$wanted"
}

test_headers_counts_and_empty_cells() {
    reads_as '[[1,2,2,1,1],[2,2,1,1,2]]' rows-first-header.txt
    assert_contains err '5 wide and 2 high'
    reads_as '[[1,2,2,1],[1,1,2,0],[2,1,0,0],[2,0,0,0]]' dash-empty.txt
    reads_as '[[1,1,2,2],[2,2,1,2],[2,1,0,0],[2,0,0,0]]' underscore-empty.txt
    reads_as '[[2,2,3,1],[2,3,1,1],[3,3,2,1]]' count-line.txt
    reads_as '[[1,1,3],[3,3,2],[1,2,2]]' wrapped-board.json
    expect_refusal 'blank cells' samebot convert "$CASES/blank-cells.csv" --to grid
    expect_refusal 'has no cells' samebot "$CASES/tatham-params-only.txt"
}

test_a_doubt_is_named_with_the_option_that_settles_it() {
    reads_as '[[1,2,2],[3,1,1],[3,2,1]]' list-top-first.txt
    assert_contains err '--first-row top'
    reads_as '[[3,2,1],[3,1,1],[1,2,2]]' list-top-first.txt --first-row top
    assert_empty err
    expect 0 samebot convert "$CASES/column-numbers.csv" --to grid
    assert_contains err '--header yes'
    reads_as '[[4,4,1,1,2],[2,1,2,4,4],[1,3,3,2,4]]' column-numbers.csv --header yes
    reads_as '[[2,2,3],[3,2,3],[1,1,2]]' list-zero-color.txt --zero color
}

test_codingame_has_a_color_0() {
    expect 0 samebot "$CASES/zero-stripe.txt" --rules codingame
    assert_contains err 'Score = 1018'
    expect 0 samebot "$CASES/zero-stripe-last.txt" --rules codingame
    assert_contains err 'Score = 1014'
}

test_former_as_people_type_it() {
    reads_as '[[3,3,1],[1,3,3],[2,2,2],[1,2,1]]' former-list-top-first.txt --rules popstar
    assert_empty err
    reads_as '[[4,3,3],[4,3,1],[2,2,1]]' former-ruled-off.txt --rules former
    for rules in former popstar jawbreaker; do
        expect_refusal '--format grid' samebot "$CASES/former-one-line.txt" --rules $rules
    done
    expect_refusal "line 4, column 1: the digit '0'" samebot "$CASES/former-zero-for-o.txt" --rules former
    expect 0 samebot "$CASES/former-stray-letter.txt" --rules former --work 100
    assert_contains err "'H' at line 4, column 1 is the only block"
    assert_contains err 'The board is 7x9, with 5 colors: P, O, G, B, H'
    tail -n 1 err | grep -q '^Score'
    expect 0 samebot "$CASES/former-nynorsk.txt" --rules former
    assert_contains err '3x3, with 4 colors: blå, rosa, raud, grøn'
    expect 0 samebot "$CASES/former-shape-names.txt" --rules former
    assert_contains err 'Cleared in 4 clicks'
}

test_json_is_parsed_as_json() {
    expect 0 samebot "$CASES/test-case-nested-title.json" --rules codingame
    assert_contains err 'Score = 1004'
}

test_a_file_of_several_boards() {
    expect 0 samebot "$CASES/count-line-blank.txt"
    assert_contains err 'holds 2 boards'
    tail -n 1 err | grep -q '^Score'
    reads_as '[[1,1,1],[2,2,1]]' two-boards.txt --board 2
    assert_empty err
    expect_refusal 'there is no board 3' samebot "$CASES/two-boards.txt" --board 3
    expect 0 samebot tournament "$CASES/two-boards.txt" --strategy auto --work 100
    assert_contains out 'two-boards.txt#1'
    assert_contains out 'two-boards.txt#2'
}

test_a_move_a_line() {
    cp "$CASES/boards/1.txt" board
    assert_equal "$(samebot verify board "$CASES/moves-a-line.txt")" 8
    assert_equal "$(printf '2\n0 0\n0 0\nScore = 8\n' | samebot verify board)" 8
    printf '0 0\noops\n0 0\n' >spoiled
    expect_refusal 'line 2, column 1' samebot verify board spoiled
    expect 0 samebot board --output lines
    assert_lines out 2
    assert_scores_as_said
    expect_refusal 'one line' samebot board --output lines --stream
}

test_entrants_answer_as_verify_reads() {
    expect 0 samebot tournament "$CASES/boards/1.txt" --time 60 --csv - \
        --bot 'a=echo "[(0,0),(0,0)]"; echo "Score = 8"' --bot 'b=echo 0 0; echo 0 0' \
        --bot 'c=echo "thinking ("; echo "[(0,0),"; echo "(0,0)]"'
    assert_equal "$(grep -c ',ok,8,' out)" 3
}

test_tables_of_scores() {
    samebot tournament "$CASES/boards" --strategy auto --work 2000 --results r.jsonl >/dev/null
    printf 'board best\n7 3 10\n8 1 8\n9 2 2\n' >r-table
    for table in "$CASES"/scores-* "$CASES/scores-index-shift.csv:best" r-table:best; do
        expect 0 samebot report r.jsonl --scores "$table"
        assert_contains out 'against best: 0 wins, 3 ties'
    done
    for heading in 'board,best\n' '# none\n'; do
        printf '%b1,8\n2,2,5\n3,10\n' "$heading" >table
        expect_refusal 'line 3 has 3 cells' samebot report r.jsonl --scores table
    done
    printf ',best\n0,8\n1,2\n2,10\n3,500\n' >table
    expect 0 samebot report r.jsonl --scores table
    assert_contains err 'only counts rows'
}

test_a_formula_as_it_is_printed() {
    formula=$(printf '(n\342\210\2221)\302\262\302\240\303\227 2')
    assert_equal "$(samebot verify "$CASES/boards/1.txt" "$CASES/moves-a-line.txt" --group-score "$formula")" 16
}

test_letters_and_words_are_painted_in_their_colors() {
    for row in RGBY 'red green blue yellow'; do
        echo "$row" | expect 0 samebot show --color always
        assert_matches out '5;160m ?R.*5;35m ?G.*5;25m ?B.*5;227m ?Y'
    done
    echo RGBY >board
    expect 0 samebot tournament board --strategy auto --work 1 --results r.jsonl --html report.html
    assert_contains r.jsonl '"hues":["blue","green","red","yellow"]'
    assert_contains report.html '"cells":"1NFBC"'
}

run_tests "$@"
