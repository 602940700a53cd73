/* Reads a board on standard input, and prints the best game that a second finds.
 *
 *     cc library/examples/solve.c $(pkg-config --cflags --libs samebot)
 *     ./a.out rules popstar time 0.5 < board.txt */
#include <inttypes.h>
#include <samebot.h>
#include <stdio.h>
#include <stdlib.h>

static void check(samebot *bot, samebot_status status) {
    if (status != SAMEBOT_OK) {
        fprintf(stderr, "%s\n", samebot_message(bot));
        samebot_free(bot);
        exit(EXIT_FAILURE);
    }
}

int main(int argc, char **argv) {
    static char text[16 << 20];
    samebot *bot = samebot_new();
    if (bot == NULL) {
        return EXIT_FAILURE;
    }
    check(bot, samebot_set(bot, "time", "1s"));
    for (int i = 1; i < argc; i += 2) {
        check(bot, samebot_set(bot, argv[i], i + 1 < argc ? argv[i + 1] : ""));
    }
    check(bot, samebot_load_text(bot, text, fread(text, 1, sizeof text, stdin)));
    check(bot, samebot_solve(bot, NULL, 0));

    size_t count = 0;
    const samebot_move *moves = samebot_moves(bot, &count);
    printf("[");
    for (size_t i = 0; i < count; i++) {
        printf("%s(%d,%d)", i > 0 ? "," : "", moves[i].x, moves[i].y);
    }
    printf("]\n");
    fprintf(stderr, "Score = %" PRId64 "\n", samebot_score(bot));
    samebot_free(bot);
    return EXIT_SUCCESS;
}
