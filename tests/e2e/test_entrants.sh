#!/bin/sh
# How entrants are run and judged.
# shellcheck disable=SC2016
. "$(dirname "$0")/lib_tournament.sh"

test_the_last_complete_line_counts_in_any_format() {
    play "$PAIRS" --bot "$(bot improves)" --bot "$(bot worsens)" --bot "$(bot letters)" \
        --bot "$(bot boasts)" --bot "$(bot answers-and-fails)"
    assert_game improves ok 3
    assert_game worsens ok -1
    assert_game letters ok 3
    assert_game boasts ok -1
    assert_game answers-and-fails ok 3
    assert_equal "$(member worsens left)" 4
    [ "$(member letters peak_bytes)" -gt 100000 ] || fail "no peak memory"
}

test_each_fault_has_its_verdict_and_scores_as_no_moves() {
    play "$PAIRS" --bot "$(bot says-nothing)" --bot "$(bot forgets-newline)" --bot "$(bot cheats)" \
        --bot "$(bot babbles)" --bot "$(bot overlong)" --bot "$(bot babbles-and-fails)" \
        --bot "$(bot dies)" --bot 'absent=./no-such-bot'
    assert_game says-nothing late -3
    assert_game forgets-newline late -3
    assert_game cheats illegal -3
    assert_game babbles unreadable -3
    assert_game overlong unreadable -3
    assert_game babbles-and-fails crashed -3
    assert_game dies crashed -3
    assert_game absent crashed -3
    assert_equal "$(member cheats illegal_move)" 2
    assert_contains out "its last line has no newline"
    assert_contains out "crashed: exit status 2: no such file"
}

test_a_board_that_does_not_fit_is_unsupported() {
    play --generate 1 --colors 9 --bot 'bgf=touch ran {bgf}' --bot 't=touch ran' --turns t
    assert_equal "$(member bgf verdict) $(member t verdict)" "unsupported unsupported"
    [ ! -e ran ] || fail "an entrant was started"
}

test_hanging_flooding_and_deaf_bots_are_stopped_at_the_deadline() {
    play --generate 1 --width 300 --height 300 --time 50ms --jobs 3 --bot "$(bot hangs)" \
        --bot "$(bot floods-one-line)" --bot "$(bot floods-errors)"
    assert_equal "$(grep -c '"verdict":"late"' r.jsonl)" 3
}

test_an_answer_counts_although_its_bot_is_then_killed() {
    # A loaded machine may not even start a bot in the shortest of these.
    for time in 0.15 2 20; do
        rm -f r.jsonl
        play "$PAIRS" --time $time --jobs 2 --bot "$(bot answers-and-hangs)" \
            --bot "$(bot floods-lines)"
        grep -q '"verdict":"late"' r.jsonl || break
    done
    assert_game answers-and-hangs ok 3
    assert_game floods-lines ok -1
}

test_children_do_not_outlive_their_game() {
    command -v setsid >/dev/null || skip "needs the setsid of Linux"
    play "$PAIRS" --bot "$(bot breeds children)"
    assert_game breeds ok 3
    while read -r child; do
        is_gone "$child" || fail "process $child lives on"
    done <children
}

test_children_and_files_do_not_outlive_a_killed_runner() {
    command -v setsid >/dev/null || skip "needs the setsid of Linux"
    mkdir tmp
    TMPDIR=$PWD/tmp "$SAMEBOT" tournament "$PAIRS" --time 10m \
        --bot "$(bot breeds children and-hangs '{board}')" &
    eventually has_lines children 2
    kill -KILL $!
    while read -r child; do
        eventually is_gone "$child"
    done <children
    eventually rmdir tmp
}

test_an_entrant_is_sent_the_board_and_the_deadline() {
    play "$PAIRS" --time 61.25 --bot 'copy=cat >input'
    assert_file input "$(cat "$PAIRS" && echo deadline 61.25)"
}

test_placeholders_survive_any_folder_name_and_any_quotes() {
    export TMPDIR="$PWD/it's \"\$(touch hacked)\" here"
    mkdir "$TMPDIR"
    play "$PAIRS" --rules standard --seeds 7-7 --bot "p=cp {board} a; cp '{grid}' b; \
        cp \"{bgf}\" c; echo \"\$(cat {resume})\" {time} {rules} {seed} \${time} {x} >d; \
        touch {board}.out"
    cmp a "$PAIRS"
    samebot convert "$PAIRS" --to grid | cmp - b
    samebot convert "$PAIRS" --to bgf | cmp - c
    assert_file d "[] 60 standard 7 {x}"
    [ ! -e hacked ] || fail "the folder's name was run"
    rmdir "$TMPDIR"
}

test_a_pattern_picks_the_answer() {
    play "$PAIRS" --bot "$(bot chatters)" --answer 'chatters=^Best \(\d+\): (.*)' \
        --bot "$(bot babbles)" --answer 'babbles=Best'
    assert_game chatters ok 3
    assert_game babbles unreadable -3
}

test_the_turn_protocol() {
    play "$PAIRS" --rules codingame --turn-time 60 \
        --bot 'good=sh "$BOT" turns boards "0 0" "0 0 a message" "0 1"' --turns good \
        --bot 'eager=printf "0 0\n0 0\n0 0\n"' --turns eager \
        --bot 'cheat=sh "$BOT" turns /dev/null "0 0" "0 -1"' --turns cheat \
        --bot 'babbler=sh "$BOT" turns /dev/null "0,0"' --turns babbler \
        --bot 'quitter=sh "$BOT" turns /dev/null "0 0" fail' --turns quitter
    assert_game good ok 1000
    assert_game eager ok 1000
    assert_game cheat illegal 0
    assert_game babbler unreadable 0
    assert_game quitter crashed 0
    assert_equal "$(member cheat illegal_move)" 2
    assert_lines boards 45
    assert_equal "$(sed -n '14p;15p;30p' boards | cut -d' ' -f1-4 | tr '\n' /)" \
        "2 2 1 -1/0 0 1 -1/2 2 1 -1/"
}

test_a_late_turn() {
    play "$PAIRS" --turn-time 10ms --bot "$(bot turns /dev/null '"0 0"' hang)" --turns turns
    assert_game turns late -3
    assert_contains out "move 2 did not come in time"
    assert_contains out "rules, turn by turn"
}

test_jobs_get_cores_of_their_own() {
    [ -r /proc/self/status ] || skip "needs Linux"
    [ "$(nproc)" -ge 2 ] || skip "needs two CPUs"
    report='grep Cpus_allowed_list /proc/self/status'
    play "$PAIRS" --jobs 2 --bot "a=$report >a" --bot "b=$report >b"
    ! cmp -s a b || fail "both games had $(cat a)"
}

test_our_strategies_play_by_the_rules_in_force() {
    play "$PAIRS" --group-score '-n' --clear-bonus -50 --min-group 1 --threads 1 --strategy random \
        --work 2000 --bot 'spy=echo {options} >options'
    assert_game random ok -56
    assert_contains options "--group-score=-n"
    assert_contains options "--threads 1 --work 2000"
}

test_bad_entrants_are_refused_before_any_game() {
    expect_refusal "NAME=COMMAND" samebot tournament --bot './bot --level=3'
    expect_refusal "two entrants are named 'a'" samebot tournament --bot a=x --bot a=y
    expect_refusal "empty command" samebot tournament --bot a=
    expect_refusal "unknown strategy" samebot tournament --strategy luck
    expect_refusal "names no entrant" samebot tournament --bot a=x --answer b=x
    expect_refusal "regular expression" samebot tournament --bot a=x --answer 'a=('
    expect_refusal "no entrant is named 'b'" samebot tournament --bot a=x --turns b
    expect_refusal "--time" samebot tournament --time none
}

run_tests "$@"
