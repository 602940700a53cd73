#!/bin/sh
# The single-file bundle, compiled as a judge would: `make test-install`.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../e2e/lib.sh"

test_the_bundle_fits_and_plays_a_whole_game() {
    make -s -C "$ROOT" bundle BUILD="$PWD/made"
    mv made/samebot-bundle.c bot.c
    [ "$(wc -c <bot.c)" -le 75000 ] || fail "$(wc -c <bot.c) characters"
    expect 0 cc -O2 bot.c -lm -lpthread
    assert_empty err
    expect_refusal usage ./a.out soon
    # The referee's limits are far above the bot's own, so a loaded machine changes nothing.
    expect 0 samebot tournament --bot bundle='./a.out 500 10' --turns bundle --generate 1 \
        --rules codingame --first-time 1m --turn-time 1m
    assert_contains err 'bundle on 15x15x5-1: ok'
}

test_the_portable_bundle_compiles() {
    make -s -C "$ROOT" bundle BUILD="$PWD/made" BUNDLE_KERNEL=portable
    expect 0 cc -O1 made/samebot-bundle.c -lm -lpthread
    assert_empty err
}

test_private_names_stay_apart_and_meaning_is_kept() {
    cat >shared.h <<'END'
#ifndef SAMEBOT_SHARED_H
#define SAMEBOT_SHARED_H
#include <stdio.h>
int other_value(void); // a comment with a " in it
#endif
END
    cat >one.c <<'END'
#include "shared.h"
#define OFFSET (1)
#define PRINT(kind) put##kind
static int value = 0xE + 1;
int main(void) {
#include "missing.h"
    printf("%d %d /* '\" */", value - -OFFSET, other_value());
    return PRINT(char)('"') < 0;
}
END
    cat >other.c <<'END'
#include "shared.h"
#define OFFSET \
    2
static const long value[] = {6};
int other_value(void) { return 12 / *value + /* a comment
    of two lines */ +OFFSET; }
END
    awk -v omitted=missing.h -f "$ROOT/tools/bundle/flatten.awk" one.c other.c >flat.c
    cc -w -E -dD flat.c | awk -v flat=flat.c -f "$ROOT/tools/bundle/squeeze.awk" >bot.c
    assert_lacks bot.c value
    assert_lacks bot.c comment
    cc bot.c
    assert_equal "$(./a.out)" "16 4 /* '\" */\""
}

run_tests "$@"
