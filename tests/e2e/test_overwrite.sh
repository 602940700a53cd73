#!/bin/sh
# No output destroys a file.
# shellcheck disable=SC2016
. "$(dirname "$0")/lib_tournament.sh"

run() {
    samebot tournament "$@" --time 60 --bot "$(bot best)" -q
}

# keeps FILE COMMAND...: the command is refused, and the file stays as it is.
keeps() {
    kept=$1
    shift
    cp "$kept" before
    expect_refusal 'would overwrite' "$@"
    cmp "$kept" before
}

test_a_file_is_known_by_its_identity() {
    mkdir boards
    cp "$PAIRS" boards/b.txt
    run boards --results r.jsonl >/dev/null
    ln -s r.jsonl link
    ln boards/b.txt hard
    keeps r.jsonl run boards --results r.jsonl --csv link
    keeps hard run boards/b.txt --html hard
    keeps hard run boards --html hard
    keeps hard run boards/b.txt --results hard
    echo AAA >a.txt
    keeps a.txt samebot show hard --moves a.txt --html ./a.txt
    echo RRGG >row
    ln row boards/row
    keeps row run boards --csv row
    keeps row sh -c '"$SAMEBOT" show --html row <row'
    printf 'board,best\nb,3\n' >table
    keeps table samebot report r.jsonl --scores table:best --csv ./table
    cp "$BOT" mine.sh
    keeps mine.sh run boards --bot 'mine=sh ./mine.sh best' --csv mine.sh
}

test_files_that_do_not_exist_yet() {
    ln -s new dangling
    for other in ./new dangling "$PWD/new"; do
        expect_refusal 'would overwrite' run "$PAIRS" --results new --csv "$other"
        expect_refusal 'would overwrite' run "$PAIRS" --html new --csv "$other"
    done
    expect_refusal 'would overwrite' run "$PAIRS" --results new --best new/
    [ ! -e new ]
    expect 0 run "$PAIRS" --csv dangling
    [ -L dangling ] && [ -s new ]
}

test_results_boards_and_answers_are_known_by_their_content() {
    run "$PAIRS" --results r.jsonl --best best >/dev/null
    cp r.jsonl r2.jsonl
    cp "$FIXTURES"/formats/board.* .
    for file in r2.jsonl best/three-pairs.txt.moves board.*; do
        keeps "$file" samebot report --html "$file" r.jsonl
    done
}

test_an_earlier_report_is_replaced_whole_or_not_at_all() {
    echo stale >games.csv
    expect 0 run "$PAIRS" --results r.jsonl --csv games.csv --html page.html
    expect 0 samebot report r.jsonl --csv games.csv --html page.html
    expect 0 samebot report r.jsonl --csv /dev/null --html /dev/null
    cp page.html before
    expect 1 sh -c 'ulimit -f 4; exec "$SAMEBOT" report r.jsonl --html page.html'
    cmp page.html before
    assert_equal "$(echo page.html*)" page.html
}

test_a_folder_of_best_games_remembers_its_rules() {
    expect 0 run "$PAIRS" --rules standard --best best
    expect_refusal '--rules standard' run "$PAIRS" --best best --results r.jsonl
    [ ! -e r.jsonl ]
    expect 0 run "$PAIRS" --results r.jsonl
    expect_refusal '--rules standard' samebot report r.jsonl --best best
    expect 0 run "$PAIRS" --rules standard --best best --resume best
}

test_a_game_of_unknown_rules_is_set_aside() {
    mkdir best
    echo '[(0,0)]' >best/three-pairs.txt.moves
    expect 0 run "$PAIRS" --best best --resume best
    assert_file best/three-pairs.txt.moves.old '[(0,0)]'
    assert_equal "$(samebot verify "$PAIRS" best/three-pairs.txt.moves)" 3
}

run_tests "$@"
