/* Solves one small board again and again through the library, to show what a call costs beside its
 * search, and that nothing piles up. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/platform.h"
#include "library/samebot.h"

enum { SOLVES = 10000, REPORTS = 5 };

/* A new handle each time, and a board that is proven at once. */
static bool solve_once(void) {
    static const char board[] = "[[1,2,1,3],[1,2,1,3],[2,3,3,1]]";
    samebot *bot = samebot_new();
    const bool ok = bot != NULL && samebot_set(bot, "time", "1s") == SAMEBOT_OK &&
                    samebot_load_text(bot, board, strlen(board)) == SAMEBOT_OK &&
                    samebot_solve(bot, NULL, 0) == SAMEBOT_OK && samebot_is_proven(bot);
    samebot_free(bot);
    return ok;
}

int main(void) {
    puts("solves  microseconds each  resident KiB");
    for (int solves = 0; solves < SOLVES;) {
        const int64_t began = clock_system();
        for (int i = 0; i < SOLVES / REPORTS; i++, solves++) {
            if (!solve_once()) {
                fputs("a solve failed\n", stderr);
                return EXIT_FAILURE;
            }
        }
        const double each = (double)(clock_system() - began) / 1000 / SOLVES * REPORTS;
        printf("%6d  %17.0f  %12.0f\n", solves, each, (double)platform_resident() / 1024);
    }
    return EXIT_SUCCESS;
}
