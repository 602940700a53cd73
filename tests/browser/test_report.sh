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
    sed '$d' r.jsonl | samebot report - --html page.html >text
    {
        cat page.html
        echo '<script>'
        cat "$ROOT/tests/browser/report_checks.js"
        echo '</script>'
    } >checked.html
    browse --dump-dom "file://$PWD/checked.html" 2>err | grep -o '<body>verdict: [^<]*' >out || :
    assert_file out '<body>verdict: passed'
}

run_tests "$@"
