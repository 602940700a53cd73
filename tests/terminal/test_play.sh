#!/bin/sh
# `play` and `show` in a real terminal, under a tmux server of their own: `make test-terminal`.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../e2e/lib.sh"

mux() {
    tmux -f /dev/null -S "$PWD/socket" "$@"
}

shows() {
    mux capture-pane -p >out && grep -qF -e "$1" out
}

enter() {
    mux send-keys -l "$1"
    mux send-keys Enter
}

# The alternate screen, the mouse, the cursor and line wrapping.
modes_are() {
    [ "$(mux display -p '#{alternate_on}#{mouse_any_flag}#{cursor_flag}#{wrap_flag}')" = "$1" ]
}

open_shell() {
    unset NO_COLOR
    echo '[[1,2,1,3],[1,2,1,3]]' >board
    printf '#!/bin/sh\necho $$ >pid\nexec "%s" "$@"\n' "$SAMEBOT" >samebot
    chmod +x samebot
    mux new-session -d -x 80 -y 24 'sh -i'
    trap 'mux kill-server' EXIT
    enter 'ulimit -c 0; stty -g >before'
}

start_play() {
    enter "./samebot play --threads 1 --time 100ms $*"
    eventually shows 'You '
    eventually modes_are 1100
}

assert_restored() {
    eventually modes_are 0011
    rm -f after
    enter 'stty -g >after'
    eventually test -s after
    assert_equal "$(cat after)" "$(cat before)"
}

test_the_clock_starts_when_a_typed_board_is_whole() {
    open_shell
    enter './samebot --time 100ms'
    eventually shows 'waiting for a board'
    enter '[[1,1,2],'
    sleep 0.3
    enter '[1,2,2]]'
    eventually shows 'Score = '
}

test_a_wide_beam_shows_its_depth() {
    open_shell
    enter './samebot generate | ./samebot --strategy beam:100000 --time none'
    eventually shows 'depth '
    eventually shows ' MiB'
}

test_keys_and_mouse_play_a_game_that_can_be_resumed() {
    open_shell
    start_play board
    mux send-keys Right Space s Enter
    eventually shows 'Saved game.board'
    mux send-keys -l "$(printf '\033[<0;3;2M\033[<0;3;2m')"
    eventually shows 'You 10 '
    mux send-keys q
    assert_restored
    eventually shows 'Score = 9, with the penalty'
    start_play game.board --moves game.moves --delay 0
    eventually shows 'Moves 1 '
    mux send-keys a
    eventually shows 'Cleared'
}

test_the_board_can_come_through_a_pipe() {
    open_shell
    enter 'cat board | ./samebot play'
    eventually shows 'Left 8'
    mux send-keys Space
    eventually shows 'Left 6'
}

test_a_resize_redraws() {
    open_shell
    start_play --width 50 --height 40
    assert_lacks out '39 '
    mux resize-window -x 120 -y 50
    eventually shows '39 '
    mux resize-window -x 3 -y 2
    mux resize-window -x 60 -y 14
    mux send-keys K K K K K K
    eventually shows '39 '
    eventually shows 's save'
}

test_every_exit_restores_the_terminal() {
    open_shell
    for key in q C-c C-d "C-\\"; do
        start_play board
        mux send-keys "$key"
        assert_restored
    done
    for signal in TERM HUP USR1 SEGV ABRT; do
        start_play board
        kill -s $signal "$(cat pid)"
        assert_restored
    done
}

test_a_stop_hands_the_terminal_back_until_fg() {
    open_shell
    start_play board
    mux send-keys C-z
    assert_restored
    enter fg
    eventually modes_are 1100
    mux send-keys Space
    eventually shows 'Left 6'
}

test_show_uses_color_unless_told_not_to() {
    open_shell
    echo '[(1,0),(0,0)]' >answer
    enter 'NO_COLOR=1 ./samebot show board --moves answer --animate --delay 1ms'
    eventually shows 'end: 2 left'
    assert_lacks out 'takes'
    mux capture-pane -ep >out
    assert_lacks out '48;5;'
    enter './samebot show board'
    eventually shows '0 A B A C'
    mux capture-pane -ep >out
    assert_contains out '48;5;'
}

run_tests "$@"
