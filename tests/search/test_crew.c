/* Several workers on one game of the sweep. */
#include <string.h>

#include "search/sweep/style.h"
#include "tests/support_search.h"

/* Takes every window that is free, plays those, and so on. Returns the most that were taken. */
static uint32_t cover_slab(Slab *slab, const Field *field, bool *is_covered) {
    uint32_t most = 0;
    while (slab->waiting > 0) {
        uint32_t end = 0;
        for (uint32_t i = slab_free_window(slab); i < slab->count; i = slab_free_window(slab)) {
            const SubboardJob job = slab_take_window(slab, i, field);
            ck_assert(end == 0 || job.x >= end + SUBBOARD_MARGIN);
            end = job.x + job.columns;
            ck_assert_uint_le(end, field->columns);
            memset(is_covered + job.x, true, job.columns);
        }
        most = slab->taken > most ? slab->taken : most;
        for (uint32_t i = 0; i < slab->count; i++) {
            if (slab->states[i] == WINDOW_TAKEN) {
                slab_note_played(slab, i);
            }
        }
    }
    return most;
}

static void *open_covering(Worker *worker, uint32_t argument) {
    (void)argument;
    const Field *field = worker_task(worker)->field;
    SweepPlay play;
    ck_assert(sweep_play_open(&play, worker_shared(worker, &sweeping_crews), worker));
    for (SweepStyleId id = 0; id < SWEEP_STYLES; id++) {
        bool is_covered[FIELD_MAX_SIDE] = {false};
        Slab slab;
        slab_start(&slab, &play, (SlabOrder){&sweep_styles[id], .first = 1}, field->height);
        const uint32_t most = cover_slab(&slab, field, is_covered);
        ck_assert_uint_ge(most, field->columns / 2 / (uint32_t)sweep_styles[id].columns);
        ck_assert_ptr_null(memchr(is_covered, false, field->columns));
    }
    return NULL;
}

START_TEST(windows_cover_the_slab_and_those_that_are_taken_lie_apart) {
    for (uint32_t width = 2; width < 200; width += 1 + width / 4) {
        Field field = support_random_field(width, 9, 5, width);
        const Task task = support_task(&field, "contest");
        const Settings settings =
            support_settings_for(&(Strategy){"covering", .open = open_covering}, 0);
        support_outcome(support_solve_with(&task, &settings));
        field_free(&field);
    }
}
END_TEST

/* The work is enough for a game or two with a beam, but not for one on each thread. */
START_TEST(threads_pool_their_work_in_one_game) {
    static const char *const strategies[] = {"sweep", "anneal"};
    Field field = support_random_field(160, 40, 5, 1);
    const Task task = support_task(&field, "contest");
    const Outcome purged = support_outcome(support_solve(&task, "sweep", 20000));
    for (size_t i = 0; i < 2; i++) {
        Settings settings = support_settings(strategies[i], 400000);
        settings.threads = 8;
        settings.memory = 256 << 20;
        ck_assert_int_gt(support_outcome(support_solve_with(&task, &settings)).score, purged.score);
    }
    field_free(&field);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("crew", windows_cover_the_slab_and_those_that_are_taken_lie_apart,
                    threads_pool_their_work_in_one_game);
}
