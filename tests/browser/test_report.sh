#!/bin/sh
# The tournament report in headless Chromium: `make test-browser`.
# shellcheck source=tests/browser/lib.sh
. "$(dirname "$0")/lib.sh"

test_the_report_pages_sorts_and_replays() {
    samebot generate --width 6 --height 6 --colors 3 --seed 59 >last
    # shellcheck disable=SC2016
    samebot compare -q --generate 60 --width 6 --height 6 --colors 3 --rules standard --work 200 \
        --threads 1 --bot '</script><b>={samebot} {options} --strategy maxmin' \
        --reference 'read -r board; echo "$board" | {samebot} {options} --strategy random |
            if [ "$board" = "$(cat last)" ]; then sed "s/]/,(9,9)]/"; else cat; fi' --results r.jsonl >text
    sed '$d; 2s/"cores":[0-9]*/"cores":999/' r.jsonl | samebot report - --html page.html >text
    {
        cat page.html
        echo '<script>'
        cat "$ROOT/tests/browser/report_checks.js"
        echo '</script>'
    } >checked.html
    browse --dump-dom "file://$PWD/checked.html" 2>err | grep -o '<body>verdict: [^<]*' >out || :
    assert_file out '<body>verdict: passed'
}

test_a_sequential_test_of_a_lone_entrant_is_drawn() {
    printf 'board,paper\n4x4x2-1,1\n4x4x2-2,2\n4x4x2-3,900\n' >table
    samebot compare -q --generate 3 --width 4 --height 4 --colors 2 --work 200 --threads 1 --seeds 2 \
        --scores table --sprt 0,1 --html page.html >text
    browse --dump-dom "file://$PWD/page.html" 2>err | sed '/<script id="data"/,$d' >out
    assert_contains out '<th>entrant</th><th>sum of means</th><th>sum of bests</th>'
    assert_contains out '<p id="legend" class="quiet">The sum of means'
    assert_contains out '<figcaption>Boards by gain in percent, with the mean</figcaption>'
    assert_lacks out '="NaN'
}

run_tests "$@"
