/* Hints for a game: one of 50 ms before each move, for a player who takes them all. What is left of
 * each plan starts the next search, so the hints never get worse.
 *
 *     cc library/examples/hint.c $(pkg-config --cflags --libs samebot) */
#include <inttypes.h>
#include <samebot.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 6, HEIGHT = 4 };

static const uint8_t cells[WIDTH * HEIGHT] = {
    1, 2, 2, 3, 1, 1, /* the bottom row */
    3, 3, 2, 1, 2, 3, /* */
    1, 2, 1, 1, 2, 3, /* */
    1, 3, 3, 2, 1, 2, /* the top row */
};

int main(void) {
    samebot *bot = samebot_new();
    if (bot == NULL) {
        return EXIT_FAILURE;
    }
    bool ok = samebot_set(bot, "rules", "standard") == SAMEBOT_OK &&
              samebot_set(bot, "time", "50ms") == SAMEBOT_OK &&
              samebot_load_cells(bot, WIDTH, HEIGHT, cells) == SAMEBOT_OK &&
              samebot_solve(bot, NULL, 0) == SAMEBOT_OK;
    size_t count = 0;
    const samebot_move *plan = samebot_moves(bot, &count);
    while (ok && count > 0) {
        printf("Take (%d,%d): %" PRId64 " more points are %s\n", plan->x, plan->y,
               samebot_score(bot), samebot_is_proven(bot) ? "the most possible" : "within reach");
        ok = samebot_play(bot, plan[0], NULL) == SAMEBOT_OK &&
             samebot_solve(bot, plan + 1, count - 1) == SAMEBOT_OK;
        plan = samebot_moves(bot, &count);
    }
    puts(ok ? "No move is left" : samebot_message(bot));
    samebot_free(bot);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
