#!/bin/sh
# verify, generate and convert.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/lib.sh"

HERE=$FIXTURES/formats

test_a_seed_always_gives_the_same_board() {
    expect 0 samebot generate --width 4 --height 3 --colors 5 --seed 1
    assert_file out '[[4,5,3,5],[2,2,1,3],[3,3,2,3]]'
    expect 0 samebot generate --width 100 --height 100 --colors 255 --seed 18446744073709551615
    assert_equal "$(cksum <out)" '4165628853 35931'
}

test_generate_and_convert_write_every_format() {
    for format in grid bgf tatham; do
        expect 0 samebot generate --width 6 --height 5 --colors 4 --seed 3 --format $format
        cmp out "$HERE/board.$format"
        expect 0 samebot convert --to $format <"$HERE/board.txt"
        cmp out "$HERE/board.$format"
    done
}

test_every_saved_form_is_the_same_board() {
    for board in "$HERE"/board*; do
        expect 0 samebot convert "$board" --to contest --quiet
        assert_empty err
        cmp out "$HERE/board.txt"
    done
}

test_convert_tells_of_rules_that_it_drops() {
    samebot convert "$HERE/board.txt" --to bgf --min-group 3 >three.bgf
    expect 0 samebot convert three.bgf --to grid
    assert_contains err '--min-group 3'
    expect 0 samebot convert "$HERE/board.tatham" --to grid
    assert_contains err '--rules tatham1'
}

test_a_board_that_does_not_fit_is_refused() {
    expect_refusal 'up to 7 colors' samebot generate --colors 8 --format bgf
    expect_refusal 'up to 255x255' samebot generate --width 256 --format bgf
    expect_refusal 'up to 9 colors' samebot generate --colors 10 --format tatham
    expect_refusal 'from 1 to 1024' samebot generate --width 1025
    expect_refusal '--to is missing' samebot convert "$HERE/board.txt"
}

test_bad_boards_are_refused_with_their_place() {
    : >empty.txt
    expect_refusal 'empty.txt: no board' samebot verify empty.txt
    expect_refusal 'cannot open missing.txt' samebot verify missing.txt
    expect_refusal 'cannot read .' samebot verify .
    expect_refusal 'line 1, column 14: ragged' samebot verify "$HERE/ragged-rows.txt"
    expect_refusal 'line 1, column 11: the block at (1,1)' samebot verify "$HERE/floating-block.txt"
    expect_refusal 'column 13: the input is cut short' samebot verify "$HERE/cut-short.txt"
    expect_refusal 'column 5: the empty column' samebot verify "$HERE/empty-column.txt"
}

test_a_pipe_is_read_only_until_the_board_is_whole() {
    mkfifo pipe
    exec 3<>pipe
    printf '4 2\n1 1 2 2\n1 2 1 2' >&3
    expect 0 samebot convert --to contest <pipe
    assert_file out '[[1,2,1,2],[1,1,2,2]]'
}

# A program that uses the library may have set a locale, as the preloaded code does here.
test_boards_and_deadlines_read_alike_in_a_turkish_locale() {
    skip_if_sanitized
    localedef -i tr_TR -f ISO-8859-9 "$PWD/tr_TR" || skip "no Turkish locale"
    cat >turkish.c <<'END'
#include <locale.h>
#include <stdlib.h>
__attribute__((constructor)) static void set(void) {
    if (setlocale(LC_ALL, "tr_TR") == NULL) exit(77);
}
END
    cc -shared -fPIC -o turkish.so turkish.c || skip "no shared libraries"
    printf 'DEADLINE 1 MIN\nPINK WHITE RED\n' >board
    expect 0 env LOCPATH="$PWD" LD_PRELOAD="$PWD/turkish.so" "$SAMEBOT" show board
    assert_matches out 'P ?W ?R'
    assert_empty err
}

test_verify_reads_every_answer_format() {
    for format in contest letters json; do
        expect 0 samebot verify "$HERE/board.txt" "$HERE/answer-$format.txt"
        assert_file out 60
        assert_empty err
    done
}

# score MOVES BOARD [OPTIONS]
score() {
    moves=$1
    shift
    printf '%b' "$moves" | samebot verify "$@"
}

test_verify_takes_the_last_answer() {
    echo '[[1,1,1,2,2,3,4,4]]' >board
    assert_equal "$(score '[(9,9)]\n[(0,0)]\r\nScore = 2\n\n' board)" 2
    assert_equal "$(score '{\n "moves": [\n  [0, 0]\n ]\n}\n' board)" 2
    assert_equal "$(score '"[(0, 0)]",\n' board)" 2
    assert_equal "$(score '\0377\0376A\0\r\0\n\0' board)" 2
    assert_equal "$(score 'aab\n' board --min-group 1)" 6
    assert_equal "$(score '\n' board)" -6
    expect_refusal 'the input is empty' score '' board
    expect_refusal 'line 2, column 1: expected moves' score '[]\noops: [(0,0)]\n' board
    expect_refusal 'cannot both come from standard input' score '[]' -
}

test_an_illegal_answer_exits_1() {
    echo '[[1,1,2]]' >board
    expect 1 score '[(0,0),(0,0)]' board
    assert_empty out
    assert_contains err 'move 2, (0,0), is illegal: its group has 1 block, and the minimum is 2'
}

test_flags_override_the_preset_and_the_file() {
    echo '[[1,1,1,1,2,2,2,3]]' >board
    assert_equal "$(score A board)" 5
    assert_equal "$(score A board --rules standard)" 2
    assert_equal "$(score A board --rules hopeless)" 36
    assert_equal "$(score A board --group-score 'n^2-n' --leftover-penalty 2n+1)" 3
    assert_equal "$(score A board --color-penalty 1 --leftover-penalty n)" 3
    assert_equal "$(score AAA board --min-group 1 --clear-bonus -20 --leftover-penalty 7)" -7
    echo '8x1c3s2:1,1,1,1,2,2,2,3' >id
    assert_equal "$(score A id)" 4
    assert_equal "$(score A id --rules contest)" 5
    samebot convert board --to bgf --min-group 4 >four.bgf
    expect 1 score B four.bgf
    expect 0 score B four.bgf --min-group 3
}

test_bad_rules_are_refused() {
    expect_refusal '--group-score: in the polynomial' score A "$HERE/board.txt" --group-score n^9
    expect_refusal 'could overflow' score A "$HERE/board.txt" --group-score 999999999999999n^8
    expect_refusal 'did you mean standard?' score A "$HERE/board.txt" --rules standart
}

test_a_failed_write_is_an_error() {
    [ -w /dev/full ] || skip "no /dev/full"
    # shellcheck disable=SC2016
    expect 1 sh -c '"$SAMEBOT" generate >/dev/full'
    assert_contains err 'cannot write to standard output'
}

run_tests "$@"
