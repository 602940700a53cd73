#!/bin/sh
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/lib.sh"

test_each_parameter_has_a_default_within_its_range() {
    expect 0 samebot parameters
    assert_matches out '^beam_noise	40	0	1000	[A-Z]'
    assert_equal "$(awk -F '\t' 'NF != 5 || $2 < $3 || $2 > $4' out)" ''
}

test_a_parameter_steers_the_search_and_the_last_value_holds() {
    random_board 15 15 5
    set -- board --strategy beam --threads 1 --work 30000
    usual=$(samebot "$@" 2>/dev/null)
    expect 0 samebot "$@" --set beam_noise=900
    [ "$(cat out)" != "$usual" ] || fail 'the parameter changed nothing'
    expect 0 samebot "$@" --set beam_noise=900 --set beam_noise=40
    assert_file out "$usual"
}

test_every_parameter_gives_a_legal_game_at_both_ends_of_its_range() {
    random_board 9 9 4
    samebot parameters >list
    while read -r name _ least most _; do
        for value in "$least" "$most"; do
            expect 0 samebot board --strategy "${name%%_*}" --work 4000 --set "$name=$value"
            assert_scores_as_said
        done
    done <list
}

test_a_bad_setting_is_refused_with_its_cause() {
    random_board 4 4 2
    expect_refusal 'did you mean beam_noise?' samebot board --set beam_nose=1
    expect_refusal "unknown parameter 'zzz'" samebot bench --set zzz=1
    expect_refusal 'has no value' samebot board --set beam_noise
    expect_refusal 'beam_noise' samebot board --set beam_noise=1001
    expect_refusal 'beam_noise' samebot turns --set beam_noise=loud
    expect_refusal 'beam_noise' samebot compare beam auto board --set beam_noise=-1
}

test_a_tournament_passes_settings_on() {
    random_board 4 4 2
    expect 0 samebot tournament board --time 5 --set beam_noise=7 \
        --bot "echo=echo {options} >'$PWD/seen'; {samebot} --work 100"
    assert_matches seen "--set '?beam_noise=7'?( |$)"
}

test_verbose_lists_the_parameters_as_they_are_shifted() {
    random_board 12 40 4
    expect 0 samebot board --work 1000 --verbose --set beam_noise=7
    assert_matches err '^  anneal_hot=[0-9]+ \(default 28\)$'
    assert_contains err 'beam_noise=7 (default 40)'
    assert_lacks err sweep_patience
}

run_tests "$@"
