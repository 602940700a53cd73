#!/bin/sh
# The replay page in headless Chromium: `make test-browser`.
# shellcheck source=tests/browser/lib.sh
. "$(dirname "$0")/lib.sh"

# check_page WIDTH HEIGHT COLORS [RULES...]: two answers to one board, side by side.
check_page() {
    samebot generate --width "$1" --height "$2" --colors "$3" --seed 1 >board
    shift 3
    odd_name='<img src=x>'
    samebot board --strategy random --work 2000 --threads 1 -q "$@" >first
    samebot board --strategy maxmin --work 2000 --threads 1 -q --max-moves 7 "$@" >"$odd_name"
    samebot show board --moves first --moves "$odd_name" --html page.html "$@"
    {
        cat page.html
        printf '<script>const expected = {names: ["first", "%s"], scores: ["%s", "%s"]};\n' \
            "$odd_name" "$(samebot verify board first "$@")" \
            "$(samebot verify board "$odd_name" "$@")"
        cat "$ROOT/tests/browser/checks.js"
        echo '</script>'
    } >checked.html
    browse --dump-dom "file://$PWD/checked.html" 2>err | grep -o '<body>verdict: [^<]*' >out || :
    assert_file out '<body>verdict: passed'
}

test_a_standard_board() {
    check_page 15 15 5 --rules standard
}

test_many_colors_and_scores_past_53_bits() {
    check_page 70 9 80 --min-group 1 --group-score '1000000000000001n' --leftover-penalty 'n^2'
}

test_the_games_of_today() {
    check_page 10 4 3 --rules popstar
    check_page 11 4 3 --rules jawbreaker
    check_page 11 4 3 --rules standard --columns stay
}

test_a_large_board_stays_small_and_suits_a_narrow_window() {
    WINDOW=390,844
    check_page 256 256 5
    [ "$(wc -c <page.html)" -lt 200000 ] || fail "the page has $(wc -c <page.html) bytes"
}

run_tests "$@"
