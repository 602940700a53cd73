#!/bin/sh
# Variants, budgets, ranges, objectives, logs and a paper's tables.
# shellcheck disable=SC2016
. "$(dirname "$0")/lib_tournament.sh"

test_vary_makes_every_combination_and_values_stay_text() {
    play "$PAIRS" --bot 'e=echo {x} "{y}" >>calls; echo is []' --bot "$(bot weak)" \
        --vary 'x=1,$(touch ran)' --vary y=a,b --answer 'e=is (.*)'
    assert_equal "$(LC_ALL=C sort calls | tr '\n' /)" '$(touch ran) a/$(touch ran) b/1 a/1 b/'
    assert_contains out '5 entrants'
    assert_contains out 'e:x=1,y=b'
    assert_lacks out Faults
    expect_refusal 'no --bot holds {z}' samebot tournament --bot 'a=x {y}' --vary z=1,2
    expect_refusal 'has a meaning already' samebot tournament --bot 'a=x {seed}' --vary seed=1,2
    expect_refusal 'NAME=A,B,C' samebot tournament --bot 'a=x {y}' --vary y
}

test_vary_sets_a_parameter_of_our_strategies() {
    expect 0 samebot compare "$PAIRS" --work 100 --vary beam_noise=1,2 --results r.jsonl
    assert_contains out 'auto:beam_noise=1 against auto:beam_noise=2'
    assert_contains r.jsonl '--strategy auto --set beam_noise=2"'
    expect_refusal '--vary beam_noise' samebot compare --vary beam_noise=1,-2
}

test_each_budget_is_played_and_labelled() {
    expect 0 samebot tournament "$PAIRS" --work 200,100,200 --bot 'a=echo {options} >>calls; echo []'
    assert_equal "$(grep -o -e '--work .*' calls | xargs)" '--work 200 --work 100'
    assert_contains out 'contest rules, 100 positions a game'
    assert_matches out '^200 positions +-3.0$'
    expect 0 samebot tournament "$PAIRS" --work 100 --bot "$(bot weak)"
    assert_contains out '100 positions or 60 s a game'
    expect_refusal "--time" samebot tournament --time 1,,2
    expect_refusal "--work" samebot tournament --work 1,000
}

test_ranges_draw_each_board_from_its_seed() {
    set -- --width 2-9 --height 3 --colors 2-3 --bot 'a=echo []' --bot 'b=echo [];'
    play --generate 30 "$@"
    assert_equal "$(member a board_name | cut -dx -f1 | sort -u | xargs)" '2 3 4 5 6 7 8 9'
    assert_matches out '^width +rounds +a +b$'
    assert_matches out '^8-9 +[0-9]+ +100.00% +100.00%$'
    assert_lacks out height
    play --generate 5 --seed 26 "$@"
    assert_contains err 'already holds 10 of 10'
    expect_refusal 'not a range' samebot tournament --width 9-2
    expect_refusal '--colors' samebot tournament --colors 2-999
}

test_an_objective_ranks_the_games() {
    echo '[[1,2,2,2,2,2,1]]' >board
    set -- board --group-score '2-n' --color-penalty 0 --bot 'idle=echo []' --strategy exact
    play "$@" --objective blocks
    assert_contains out 'fewest blocks left'
    assert_matches out '^exact +1 +1.00 +0 .* 100.00%$'
    assert_matches out '^idle +0 +2.00 +7 .* 0.00%$'
    rm r.jsonl
    play "$@" --objective moves
    assert_matches out '^board +14 +2\* '
}

test_a_crash_after_an_answer_is_recorded_and_logged() {
    play "$PAIRS" --logs logs --bot "$(bot answers-and-fails)" \
        --bot '../up=echo []; echo oh no >&2; kill -TERM $$' \
        --bot 'loud=echo first >&2; yes | head -c 999998 >&2; echo last >&2; echo []'
    assert_game answers-and-fails ok 3
    assert_equal "$(member answers-and-fails exit_status) $(member ../up signal)" '3 15'
    assert_contains out '../up on three-pairs.txt: ok: killed by signal 15: oh no'
    assert_file logs/%2E.%2Fup/three-pairs.txt-seed1-60s.log 'oh no'
    log=logs/loud/three-pairs.txt-seed1-60s.log
    assert_equal "$(head -n 1 $log) $(tail -n 1 $log) $(($(wc -c <$log)))" 'first last 262144'
}

test_a_papers_tables() {
    cp "$PAIRS" 'a_1|x'
    cp "$PAIRS" b
    printf 'board,old,new\na_1|x,2,4\nb,1,-0.5\n' >table
    set -- --scores table:old,new --markdown t.md --latex t.tex
    play 'a_1|x' b --seeds 2 --bot '\b{*&%}<i>=[ {seed} = 1 ] && sh "$BOT" best || sh "$BOT" weak' "$@"
    assert_contains t.md '| board | \\b{\*&amp;%}&lt;i&gt; mean |'
    assert_contains t.md '| a\_1\|x | 1.0 | 2.8 | 3 | 2 | **4** |'
    assert_contains t.md '| b | 1.0 | 2.8 | **3** | 1 | -0.5 |'
    assert_contains t.md '| sum of means | 2.0 |  |  | 3 | **3.5** |'
    assert_contains t.md '| sum of bests |  |  | **6** | 3 | 3.5 |'
    assert_contains t.tex 'board & \textbackslash{}b\{{}*\&\%\}\textless{}i\textgreater{} mean &'
    assert_contains t.tex 'b & 1.0 & 2.8 & \textbf{3} & 1 & $-$0.5 '
    cp t.md before
    expect 0 samebot report r.jsonl "$@"
    cmp t.md before
    expect_refusal 'would overwrite' samebot report r.jsonl --latex r.jsonl
}

run_tests "$@"
