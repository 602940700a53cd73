#!/bin/sh
# Folders of best games: saved as they are found, shared by runs, and resumed.
# shellcheck disable=SC2016
. "$(dirname "$0")/lib_tournament.sh"

GAME=best/three-pairs.txt.moves

holds() {
    [ -f $GAME ] && [ "$(cat $GAME)" = "$1" ]
}

test_a_game_that_is_still_running_is_saved() {
    for signal in KILL TERM; do
        rm -rf best go pid
        "$SAMEBOT" tournament "$PAIRS" --time 1h --best best --bot 'a=echo "[(0,0)]"
            until [ -e go ]; do sleep 0.05; done
            echo "[(0,0),(0,0)]"; echo "[]"; echo "[(0,0),(0,0),(0,0)]"; echo $$ >pid
            exec sleep 600' >out 2>err &
        eventually holds '[(0,0)]'
        touch go
        eventually holds '[(0,0),(0,0),(0,0)]'
        kill -$signal $!
        eventually has_lines pid 1
        eventually is_gone "$(cat pid)"
        holds '[(0,0),(0,0),(0,0)]'
    done
}

test_later_rounds_start_from_the_new_best() {
    play "$PAIRS" --seeds 3 --resume best --best best \
        --bot 'a=sed "s/]/,(0,0)]/; s/\[,/[/" {resume}'
    holds '[(0,0),(0,0),(0,0)]'
    assert_matches out '^three-pairs.txt +none +3'
    assert_contains err 'best has a new best game for 1 of 1 boards'
}

test_runs_that_share_a_folder_keep_the_better_game() {
    set -- --generate 40 --width 6 --height 6 --colors 3 --time 60 -q
    samebot tournament "$@" --strategy dfs --results weak >/dev/null
    samebot tournament "$@" --strategy beam:50 --results strong >/dev/null
    samebot report weak strong --best expected -q >/dev/null
    for _ in 1 2 3; do
        rm -rf best
        for file in weak strong weak; do
            "$SAMEBOT" report $file --best best -q >/dev/null &
        done
        wait
        expect 0 samebot report weak strong --best best
        assert_contains err 'a new best game for 0 of 40 boards'
    done
}

test_a_folder_that_gives_no_game_is_refused() {
    random_board 4 4 2
    mkdir games
    expect 0 samebot tournament "$PAIRS" --strategy dfs --resume games
    assert_contains err 'for 0 of 1 boards'
    echo '[(0,0)]' >games/three-pairs.txt
    expect_refusal 'would be named three-pairs.txt.moves' \
        samebot tournament "$PAIRS" --strategy dfs --resume games
    mv games/three-pairs.txt games/three-pairs.txt.moves
    expect 0 samebot tournament "$PAIRS" board --strategy dfs --resume games
    assert_contains err 'games gives a game to start from for 1 of 2 boards'
    expect_refusal 'no game for these boards' samebot tournament board --strategy dfs --resume games
    expect 0 samebot tournament board --strategy dfs --resume games --best games
    expect_refusal 'is not a folder' samebot tournament "$PAIRS" --strategy dfs --resume board
}

run_tests "$@"
