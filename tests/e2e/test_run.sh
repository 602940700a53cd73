#!/bin/sh
# run.sh and the targets that a harness calls, in a copy of the tree with a stand-in for the bot.
# shellcheck source=lib.sh
. "${0%/*}/lib.sh"

# write_bot TEXT: a program that prints TEXT, its arguments and its input.
write_bot() {
    cat >'my bot/bot.c' <<END
#include <stdio.h>
int main(int argc, char **argv) {
    fputs("$1", stdout);
    for (int i = 1; i < argc; i++) printf("<%s>", argv[i]);
    for (int c; (c = getchar()) != EOF;) putchar(c);
    return 0;
}
END
}

make_tree() {
    unset BUILD CC CFLAGS LDFLAGS
    mkdir 'my bot'
    cp "$ROOT/Makefile" "$ROOT/run.sh" 'my bot'
    echo 'int field;' >'my bot/field.c'
    write_bot first
}

test_it_builds_silently_once_and_again_after_a_change() {
    make_tree
    printf '#!/bin/sh\necho >>"%s/calls"\nexec cc "$@"\n' "$PWD" >counting-cc
    chmod +x counting-cc
    export CC="$PWD/counting-cc"
    './my bot/run.sh' >other 2>&1 &
    echo board | expect 0 'my bot/run.sh' --prefix 'a b'
    wait $!
    assert_file out 'first<--prefix><a b>board'
    assert_file other first
    assert_empty err
    assert_lines calls 3
    write_bot second
    touch -t 200001010000 'my bot/build/samebot' 'my bot/build/bot.o'
    ln -s 'my bot/run.sh' link
    expect 0 sh link
    assert_file out second
}

# run.sh keeps its own list of the folders, so that it need not start make.
test_it_watches_every_folder_that_the_makefile_builds() {
    make_tree
    expect 0 'my bot/run.sh'
    folders=$(sed -n 's/^FOLDERS := //p' "$ROOT/Makefile")
    [ -n "$folders" ]
    for folder in $folders; do
        mkdir "my bot/$folder"
        echo 'not C' >"my bot/$folder/new.c"
        touch -t 203701010000 "my bot/$folder/new.c"
        expect 1 'my bot/run.sh'
        assert_contains err "$folder/new.c"
        rm -r "my bot/${folder:?}"
    done
}

test_a_failed_build_says_why_on_stderr() {
    make_tree
    echo 'not C' >'my bot/bot.c'
    expect 1 'my bot/run.sh'
    assert_empty out
    assert_contains err bot.c
}

test_make_run_name_and_clean_print_nothing_of_their_own() {
    make_tree
    cd 'my bot'
    echo board | expect 0 make run
    assert_file out 'first<--stream><--time><none>board'
    assert_empty err
    assert_equal "$(make name)" samebot
    make -s clean
    [ ! -e build ]
}

test_the_real_run_sh_plays_a_board() {
    [ "${SAMEBOT%/*}" = "$ROOT/build" ] || skip 'run.sh runs only the default build'
    random_board 15 15 5
    expect 0 "$ROOT/run.sh" --time 100ms <board
    assert_scores_as_said
}

run_tests "$@"
