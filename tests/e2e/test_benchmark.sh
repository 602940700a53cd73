#!/bin/sh
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/lib.sh"

test_it_plays_each_shape_and_names_the_worst() {
    expect 0 env PARTS=work GRID='4x4x3 5x4x3p' WORKS='20000 40000' SEEDS=2 JOBS=1 \
        sh "$ROOT/tools/benchmark/run.sh" "$SAMEBOT" "$SAMEBOT" runs
    assert_lines runs/runs.txt 8
    assert_matches out '^\| work \| 5x4x3p \| 40000 \| .* \| 1.000 \| 0.000 \|$'
    assert_matches out 'twice the work against the score before \| 1.000, 4x4x3 at 40000 \|$'
}

test_a_goal_is_scored_by_its_objective() {
    samebot generate --width 4 --height 4 --colors 1 >board
    export SAMEBOT
    expect 0 sh "$ROOT/tools/benchmark/play.sh" goals board 1 auto 1 board '--objective moves'
    assert_equal "$(cut -f 6 out)" 15
}

test_the_spread_is_that_of_the_worst_picture() {
    for run in 1:1000 1:900 2:500 2:400 2:450; do
        printf 'spread\t%s\t9\tauto\t81\t%s\t5\tfalse\n' "${run%:*}" "${run#*:}"
    done >runs
    expect 0 awk -f "$ROOT/tools/benchmark/table.awk" FS='\t' is_run=1 runs
    assert_matches out 'six seeds against the best \| 0.800, seed 2 \|$'
}

test_it_needs_a_reference() {
    expect 2 sh "$ROOT/tools/benchmark/run.sh" "$SAMEBOT" '' runs
    assert_matches err 'REFERENCE must be'
}

test_a_negative_score_is_held_against_the_best_rival() {
    for run in auto:-110 reference:-200 anneal:-100 beam:-900 sweep:-150 exact:-999; do
        printf 'grid\t9x9x9\t2\t%s\t81\t%s\t5\tfalse\n' "${run%:*}" "${run#*:}"
    done >runs
    expect 0 awk -f "$ROOT/tools/benchmark/table.awk" FS='\t' is_run=1 runs
    assert_matches out '^\| grid \| 9x9x9 \| 2 \| -110 \| anneal \| -100 \| 0.900 \|'
}

run_tests "$@"
