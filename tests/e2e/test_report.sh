#!/bin/sh
# What a report says and leaves out, in each of its forms.
# shellcheck disable=SC2016
. "$(dirname "$0")/arena.sh"

# report ARGUMENTS: the text in `out`, and the other forms in r.csv, r.html, r.md and r.tex.
report() {
    expect 0 samebot report --csv r.csv --html r.html --markdown r.md --latex r.tex "$@"
}

# list FIRST LAST: the whole numbers between them, with commas.
list() {
    awk -v i="$1" -v last="$2" 'BEGIN { while (i < last) printf "%d,", i++; print last }'
}

test_a_file_grows_to_more_entrants_than_a_run_takes() {
    set -- "$PAIRS" --seeds 2 --bot 'e=: {x}; echo []'
    play "$@" --vary "x=$(list 1 40)"
    play "$@" --vary "x=$(list 41 70)"
    play "$PAIRS" --seeds 2 --bot "$(bot best)"
    mv r.jsonl grown
    play "$@" --vary "x=$(list 71 80)"
    report grown r.jsonl
    assert_contains out '81 entrants, 1 board'
    assert_lacks out Missing
    assert_matches out '^best +2 +1.00 '
    assert_equal "$(grep -c '^e:x=[0-9]*  *0  *2.00 ' out)" 80
    assert_lines r.csv 163
    assert_contains r.md '| e:x=80 best |'
    assert_contains r.html '"name":"e:x=80"'
}

test_a_file_grows_to_more_budgets_than_a_run_takes() {
    set -- "$PAIRS" --bot 'a=: {options}; echo []'
    play "$@" --work "$(list 1 40)"
    play "$@" --work "$(list 41 70)"
    play "$@" --work 70,71
    assert_contains err 'already holds 1 of 2'
    report r.jsonl
    assert_equal "$(grep -cE '^[0-9]+ positions? +-3.0$' out)" 71
    assert_contains r.html '"label":"71 positions","means":[-3]'
}

test_runs_that_share_no_round_may_miss_more_games_than_a_run_takes() {
    play --generate 4000 --width 2 --height 2 --shard 1/4000 --bot 'a=echo []'
    play "$PAIRS" --seeds 3000 --shard 1/3000 --bot 'a=echo []'
    expect 0 samebot report r.jsonl
    assert_contains out 'Missing: 12002998 of 12003000 games'
}

run_tests "$@"
