/* A game with more cores searches more in the same time, so a report warns of a mixture. */
#include <inttypes.h>

#include "commands/tournament/report/report.h"

/* The least number of cores above `above` that a game had, or -1. */
static int64_t next_cores(const Report *report, int64_t above) {
    int64_t least = -1;
    for (uint32_t i = 0; i < report->chapter_count; i++) {
        for (uint32_t game = 0; game < layout_games(&report->roster.layout); game++) {
            const Played *played = results_game(&report->chapters[i].results, game);
            if (played && played->record.cores > above &&
                (least < 0 || played->record.cores < least)) {
                least = played->record.cores;
            }
        }
    }
    return least;
}

static uint32_t count_games_on(const Report *report, uint32_t entrant, int64_t cores) {
    const Layout *layout = &report->roster.layout;
    uint32_t count = 0;
    for (uint32_t i = 0; i < report->chapter_count; i++) {
        for (uint32_t round = 0; round < layout_rounds(layout); round++) {
            const Played *played =
                results_game(&report->chapters[i].results, round * layout->entrants + entrant);
            count += played && played->record.cores == cores;
        }
    }
    return count;
}

static void add_entrants_on(const Report *report, int64_t cores, Text *text) {
    const char *separator = ": ";
    text_printf(text, "On %" PRId64 " core%s", cores, cores == 1 ? "" : "s");
    for (uint32_t entrant = 0; entrant < report->roster.layout.entrants; entrant++) {
        const uint32_t count = count_games_on(report, entrant, cores);
        if (count > 0) {
            text_printf(text, "%s%s (%" PRIu32 " game%s)", separator,
                        report->roster.entrants[entrant], count, count == 1 ? "" : "s");
            separator = ", ";
        }
    }
    text_add(text, ".\n");
}

void report_add_cores(const Report *report, Text *text) {
    const int64_t fewest = next_cores(report, -1);
    if (next_cores(report, fewest) < 0) {
        return;
    }
    text_add(
        text,
        "These games had different numbers of cores, so their scores may not be comparable.\n");
    for (int64_t cores = fewest; cores >= 0; cores = next_cores(report, cores)) {
        add_entrants_on(report, cores, text);
    }
}
