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
    mkdir -p 'my bot/tools/make'
    cp "$ROOT/tools/tether.sh" 'my bot/tools'
    cp "$ROOT/Makefile" "$ROOT/run.sh" 'my bot'
    echo 'int field;' >'my bot/field.c'
    write_bot first
}

BUILDING='run.sh: building samebot first; later runs start at once'

test_it_builds_only_the_bot_once_and_again_after_a_change() {
    make_tree
    printf 'all: other\nother:\n\tfalse\n' >'my bot/tools/make/other.mk'
    printf '#!/bin/sh\necho >>"%s/calls"\nexec cc "$@"\n' "$PWD" >counting-cc
    chmod +x counting-cc
    export CC="$PWD/counting-cc"
    './my bot/run.sh' >other &
    echo board | expect 0 'my bot/run.sh' --prefix 'a b'
    wait $!
    assert_file out 'first<--prefix><a b>board'
    assert_file other first
    assert_lines calls 3
    expect 0 'my bot/run.sh'
    assert_empty err
    write_bot second
    touch -t 200001010000 'my bot/build/samebot' 'my bot/build/bot.o'
    ln -s 'my bot/run.sh' link
    expect 0 sh link
    assert_file out second
    assert_file err "$BUILDING"
}

# A compiler and an archiver that log their calls. The first call that matches the pattern $1 leaves
# half of each of its files, writes its number to `stalled`, and waits for the file `go`.
write_stalling_tools() {
    cat >tool <<END
#!/bin/sh
echo "\$*" >>"$PWD/calls"
"\$@" || exit
case "\$*" in $1) [ ! -e "$PWD/stalled" ] || exit 0 ;; *) exit 0 ;; esac
for word; do
    [ "\$last" != -o ] && [ "\$last" != -MF ] && [ "\$last" != rcs ] || echo half >"\$word"
    last=\$word
done
echo \$\$ >"$PWD/stalled"
until [ -e "$PWD/go" ] || [ ! -e "$PWD/stalled" ]; do sleep 0.05; done
exec "\$@"
END
    chmod +x tool
    export CC="$PWD/tool cc" AR="$PWD/tool ar"
}

test_a_build_that_is_killed_goes_on_where_it_was() {
    command -v setsid >/dev/null || skip 'needs setsid'
    for stage in '*field.c' 'ar*' '*-lm'; do
        rm -rf 'my bot' stalled calls
        make_tree
        write_stalling_tools "$stage"
        setsid 'my bot/run.sh' &
        eventually test -s stalled
        kill -9 -$!
        expect 0 'my bot/run.sh'
        assert_file out first
        [ "$stage" = '*field.c' ] || assert_equal "$(grep -c 'field\.c' calls)" 1
    done
}

assert_the_build_outlives_run_sh() {
    write_stalling_tools '*field.c'
    'my bot/run.sh' 2>killed &
    eventually test -s stalled
    assert_file killed "$BUILDING"
    kill -9 $!
    wait $! || :
    'my bot/run.sh' >out 2>err &
    eventually test -s err
    sleep 0.3 # time for a second builder to start, if the lock let it
    touch go
    wait $!
    assert_file out first
    assert_file err "$BUILDING"
    assert_lines calls 4
}

test_a_second_run_waits_for_the_build_of_one_that_was_killed() {
    make_tree
    assert_the_build_outlives_run_sh
}

test_the_lock_needs_no_flock() {
    make_tree
    mkdir bin 'my bot/build'
    for program in sh make cc as ld ar find mkdir ln readlink rm mv sleep touch cat wc head chmod; do
        ln -s "$(command -v $program)" bin
    done
    ln -s "$(sh -c 'echo $$')" 'my bot/build/builder'
    PATH=$PWD/bin
    assert_the_build_outlives_run_sh
    [ ! -L 'my bot/build/builder' ]
}

# A bot that prints its process number, and then a last line when it is asked to stop.
write_endless_bot() {
    cat >'my bot/bot.c' <<END
#include <signal.h>
#include <stdio.h>
#include <unistd.h>
static void stop(int number) { _exit(write(1, "stopped\\n", 8) < number); }
int main(void) {
    signal(SIGTERM, stop);
    dprintf(1, "%d\\n", (int)getpid());
    sleep(100);
}
END
}

test_make_run_stops_the_bot_when_make_or_a_shell_around_it_is_killed() {
    make_tree
    write_endless_bot
    cd 'my bot'
    sh -c './run.sh --time none >direct; :' &
    victims=$!
    make run >spared &
    spared=$!
    make run >of_make &
    victims="$victims $!"
    sh -c 'make run; :' >of_shell &
    victims="$victims $!"
    sh -c 'sh -c "make run; :"; :' >of_outer_shell &
    victims="$victims $!"
    for output in direct spared of_make of_shell of_outer_shell; do
        eventually test -s $output
    done
    # shellcheck disable=SC2086 # a list of numbers
    kill -9 $victims
    for output in of_make of_shell of_outer_shell; do
        eventually grep -q stopped $output
    done
    assert_lacks direct stopped
    assert_lacks spared stopped
    kill "$(cat direct)" $spared
    eventually grep -q stopped spared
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

test_make_adds_nothing_to_the_output_of_run_name_and_clean() {
    make_tree
    cd 'my bot'
    echo board | expect 0 make run
    assert_file out 'first<--stream><--time><none>board'
    assert_file err "$BUILDING"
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
