#!/bin/sh
# Help, suggestions, the man page, completion, and the lists that come from the tables.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/lib.sh"

commands() {
    samebot --help | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p'
}

options_of() {
    samebot "$1" --help | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p'
}

test_every_command_has_help_with_examples() {
    commands >names
    assert_contains names verify
    while read -r command; do
        expect 0 samebot "$command" --help
        assert_contains out "Usage: samebot $command"
        assert_contains out 'Examples:'
    done <names
    samebot help verify >by_name
    samebot verify -h | cmp - by_name
}

test_version() {
    expect 0 samebot --version
    assert_file out 'samebot 0.2.0'
}

test_slips_get_a_suggestion() {
    expect_refusal 'did you mean verify?' samebot verfy
    expect_refusal 'did you mean generate?' samebot help gen
    expect_refusal 'did you mean --time?' samebot --tiem 2
    expect_refusal 'did you mean sweep?' samebot --strategy swep
    expect_refusal 'lists the commands' samebot xyzzy
}

test_a_message_stays_one_line() {
    expect_refusal 'cannot open two?lines' samebot verify "$(printf 'two\nlines')"
}

test_strategies_lists_strategies_and_steps() {
    expect 0 samebot strategies
    assert_matches out '^  single-best\[:STEP\] +[a-z]'
    assert_matches out '^  max-centroid +[a-z]'
}

test_the_manuals_name_every_option() {
    samebot help --man | sed 's/\\-/-/g' >page
    for command in $(commands); do
        assert_contains page ".SS $command"
        options_of "$command"
    done | sort -u >options
    assert_contains options --min-group
    while read -r option; do
        assert_contains page "$option"
    done <options
    for command in solve verify generate convert; do
        for option in $(options_of $command); do
            assert_contains "$ROOT/docs/usage.md" "$option"
        done
    done
}

test_the_man_page_has_no_warnings() {
    command -v groff >/dev/null || skip "no groff"
    samebot help --man >page
    expect 0 groff -man -ww -z page
    assert_empty err
}

# Prints what bash offers for the last of the words.
offers() {
    # shellcheck disable=SC2016
    bash -c '. ./completion; COMP_WORDS=(samebot "$@"); COMP_CWORD=$#; _samebot
             echo "${COMPREPLY[*]}"' bash "$@"
}

test_bash_completes_commands_options_values_and_files() {
    command -v bash >/dev/null || skip "no bash"
    samebot help --completion >completion
    : >'my board.txt'
    assert_equal "$(offers ver)" verify
    assert_equal "$(offers --obj)" --objective
    assert_equal "$(offers convert --t)" --to
    assert_equal "$(offers verify --rules ta)" 'tatham1 tatham2'
    assert_equal "$(offers --output = le)" letters
    assert_equal "$(offers --strategy sw)" sweep
    assert_equal "$(offers verify my)" 'my board.txt'
    assert_equal "$(offers --resume my)" 'my board.txt'
    assert_equal "$(offers --threads my)" ''
    assert_equal "$(offers help gen)" generate
}

run_tests "$@"
