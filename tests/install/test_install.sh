#!/bin/sh
# Installing from a tarball and from a clone: `make test-install`.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../e2e/lib.sh"
unset BUILD CC CFLAGS LDFLAGS

assert_solves() {
    echo '[[1,2,1,3],[1,2,1,3]]' >board
    expect 0 "$1" board --time 5
    assert_contains err 'Score = 11'
    mv out answer
    expect 0 "$1" show board --moves answer --html -
    assert_contains out 'samebotViewer'
}

test_a_tarball_installs_with_the_callers_flags() {
    make -s -C "$ROOT" dist BUILD="$PWD/packed" >out
    tar -xzf "$(cat out)"
    printf '#!/bin/sh\necho "$*" >>"%s/calls"\nexec cc "$@"\n' "$PWD" >compiler
    chmod +x compiler
    make -s -j2 -C samebot-*/ dist install DESTDIR="$PWD/stage area" PREFIX=/opt/bot \
        CC="$PWD/compiler" CFLAGS='-O0 -DFROM_CFLAGS' LDFLAGS=-L/from/ldflags
    assert_equal "$(grep -cv FROM_CFLAGS calls)" 0
    assert_matches calls '/from/ldflags.* -o [^ ]*samebot'
    assert_equal "$(tar -tzf samebot-*/build/*.tar.gz | sort)" "$(tar -tzf packed/*.tar.gz | sort)"
    rm -r samebot-*/
    assert_equal "$(cd 'stage area' && find . -type f | sort)" "./opt/bot/bin/samebot
./opt/bot/share/bash-completion/completions/samebot
./opt/bot/share/man/man1/samebot.1"
    assert_solves 'stage area/opt/bot/bin/samebot'
    make -s -C "$ROOT" uninstall DESTDIR="$PWD/stage area" PREFIX=/opt/bot
    assert_equal "$(find 'stage area' -type f)" ''
}

test_a_clone_installs_under_a_home_folder() {
    [ -e "$ROOT/.git" ] || skip 'not a git checkout'
    git clone -q "file://$ROOT" clone
    # shellcheck disable=SC2088
    HOME=$PWD make -s -j2 -C clone install PREFIX='~/.local' CFLAGS=-O0
    rm -rf clone
    assert_solves .local/bin/samebot
}

run_tests "$@"
