#include "commands/tournament/run/progress.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/clock.h"
#include "commands/tournament/store/header.h"

enum { BAR_WIDTH = 20, REDRAW_MILLISECONDS = 100 };

#define ERASE_LINE "\r\033[K"

static void add_time_left(const ProgressMeter *progress, int64_t now, Text *text) {
    const double pace = (double)(now - progress->started) / (progress->done - progress->resumed);
    const int64_t left = (int64_t)(pace * (progress->total - progress->done) / 1e9 + 0.5);
    if (left >= 3600) {
        text_printf(text, ", %" PRId64 "h%02" PRId64 "m left", left / 3600, left / 60 % 60);
    } else {
        text_printf(text, ", %" PRId64 "m%02" PRId64 "s left", left / 60, left % 60);
    }
}

void progress_add_bar(const ProgressMeter *progress, int64_t now, Text *text) {
    text_add_char(text, '[');
    for (uint64_t cell = 1; cell <= BAR_WIDTH; cell++) {
        const bool filled = cell * progress->total <= (uint64_t)progress->done * BAR_WIDTH;
        text_add_char(text, filled ? '#' : '-');
    }
    text_printf(text, "] %" PRIu32 "/%" PRIu32 " games", progress->done, progress->total);
    if (progress->sprt) {
        text_add(text, ", ");
        sprt_add_state(progress->sprt, text);
    } else if (progress->done > progress->resumed) {
        add_time_left(progress, now, text);
    }
    if (progress->faults > 0) {
        text_printf(text, ", %" PRIu32 " fault%s", progress->faults,
                    progress->faults == 1 ? "" : "s");
    }
}

/* Progress is a courtesy, so a failed write does not end the run. */
static void show(Text *text) {
    fputs(text_string(text), stderr);
    text_free(text);
}

void progress_tick(ProgressMeter *progress) {
    const int64_t now = clock_system();
    if (progress->style != PROGRESS_BAR ||
        now - progress->drawn < REDRAW_MILLISECONDS * CLOCK_MILLISECOND) {
        return;
    }
    Text text = {0};
    text_add(&text, ERASE_LINE);
    progress_add_bar(progress, now, &text);
    show(&text);
    progress->drawn = now;
}

static void add_game(const Tournament *tournament, Budget budget, const Record *record,
                     const RecordText *parts, Text *text) {
    header_add_printable(text, parts->entrant);
    text_add(text, " on ");
    header_add_printable(text, parts->board_name);
    if (tournament->layout.seeds > 1) {
        text_printf(text, ", seed %" PRId64, tournament_seed(tournament, record->game));
    }
    if (tournament->budget_count > 1) {
        text_add(text, ", ");
        record_add_budget(text, budget, true);
    }
    text_printf(text, ": %s", record_verdict_names[record->verdict]);
    if (record->verdict == VERDICT_OK) {
        text_printf(text, ", score %" PRId64 ", %" PRIu32 " left, %.3f s", record->outcome.score,
                    record->outcome.left, (double)record->answer_time / 1e9);
    }
    if (record->verdict != VERDICT_OK || record->has_crashed) {
        text_add(text, record->verdict == VERDICT_OK ? ", then " : ": ");
        header_add_printable(text, parts->detail);
    }
}

void progress_game(ProgressMeter *progress, const Tournament *tournament, Budget budget,
                   const Record *record, const RecordText *parts) {
    Text text = {0};
    progress->done++;
    if (progress->style == PROGRESS_NONE) {
        return;
    }
    progress->faults += record->verdict != VERDICT_OK;
    if (progress->style == PROGRESS_LINES) {
        text_printf(&text, "[%" PRIu32 "/%" PRIu32 "] ", progress->done, progress->total);
    } else if (record->verdict != VERDICT_OK || record->has_crashed) {
        text_add(&text, ERASE_LINE);
        progress->drawn = 0;
    } else {
        return;
    }
    add_game(tournament, budget, record, parts, &text);
    if (progress->sprt && progress->style == PROGRESS_LINES) {
        text_add(&text, "; ");
        sprt_add_state(progress->sprt, &text);
    }
    text_add_char(&text, '\n');
    show(&text);
}

void progress_end(const ProgressMeter *progress) {
    if (progress->style == PROGRESS_BAR) {
        fputs(ERASE_LINE, stderr);
    }
}
