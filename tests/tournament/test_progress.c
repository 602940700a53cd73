#include "base/clock.h"
#include "commands/tournament/run/progress.h"
#include "tests/support.h"

static void assert_bar(ProgressMeter progress, int64_t seconds, const char *expected) {
    Text text = {0};
    progress_add_bar(&progress, seconds * CLOCK_SECOND, &text);
    ck_assert_str_eq(text_string(&text), expected);
    text_free(&text);
}

START_TEST(time_left_follows_the_pace_so_far) {
    assert_bar((ProgressMeter){.total = 40, .done = 10, .faults = 1}, 25,
               "[#####---------------] 10/40 games, 1m15s left, 1 fault");
    assert_bar((ProgressMeter){.total = 1001, .done = 1}, 4,
               "[--------------------] 1/1001 games, 1h06m left");
}
END_TEST

START_TEST(games_of_an_earlier_run_set_no_pace) {
    assert_bar((ProgressMeter){.total = 40, .done = 30, .resumed = 30}, 1,
               "[###############-----] 30/40 games");
    assert_bar((ProgressMeter){.total = 40, .done = 31, .resumed = 30}, 2,
               "[###############-----] 31/40 games, 0m18s left");
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("progress", time_left_follows_the_pace_so_far,
                    games_of_an_earlier_run_set_no_pace);
}
