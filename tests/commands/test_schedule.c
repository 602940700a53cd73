#include "commands/solve/schedule.h"
#include "tests/support.h"

#define MS CLOCK_MILLISECOND
#define UNSET SCHEDULE_UNSET

/* The process starts at 1 s and the board comes at 4 s. */
static Schedule schedule_of(int64_t time, int64_t line) {
    return (Schedule){1000 * MS, 4000 * MS, time, line, UNSET, .has_work = false};
}

static int64_t deadline_of(int64_t time, int64_t line, bool has_work) {
    Schedule schedule = schedule_of(time, line);
    schedule.has_work = has_work;
    return schedule_deadline(&schedule);
}

START_TEST(the_earliest_deadline_wins_each_from_its_own_start) {
    ck_assert_int_eq(deadline_of(5000 * MS, UNSET, false), 6000 * MS);
    ck_assert_int_eq(deadline_of(5000 * MS, 1000 * MS, false), 5000 * MS);
    ck_assert_int_eq(deadline_of(5000 * MS, 3000 * MS, false), 6000 * MS);
    ck_assert_int_eq(deadline_of(CLOCK_NEVER, 3000 * MS, false), 7000 * MS);
}
END_TEST

START_TEST(the_default_holds_only_when_nothing_is_given) {
    ck_assert_int_eq(deadline_of(UNSET, UNSET, false), 14000 * MS);
    ck_assert_int_eq(deadline_of(60000 * MS, UNSET, false), 61000 * MS);
    ck_assert_int_eq(deadline_of(UNSET, 60000 * MS, false), 64000 * MS);
    ck_assert_int_eq(deadline_of(UNSET, CLOCK_NEVER, false), CLOCK_NEVER);
    ck_assert_int_eq(deadline_of(UNSET, UNSET, true), CLOCK_NEVER);
    ck_assert_int_eq(deadline_of(UNSET, 1000 * MS, true), 5000 * MS);
}
END_TEST

START_TEST(the_default_margin_leaves_most_of_the_time) {
    const Schedule usual = schedule_of(2000 * MS, UNSET);
    const Schedule brief = schedule_of(50 * MS, UNSET);
    ck_assert_int_gt(schedule_search_end(&usual, 0), 2920 * MS);
    ck_assert_int_lt(schedule_search_end(&usual, 0), 2980 * MS);
    ck_assert_int_gt(schedule_search_end(&brief, 0), 1010 * MS);
    ck_assert_int_lt(schedule_search_end(&usual, 1 << 30), 2880 * MS);
}
END_TEST

START_TEST(a_slow_launch_widens_the_margin_but_a_build_does_not) {
    Schedule schedule = schedule_of(2000 * MS, UNSET);
    const int64_t usual = schedule_search_end(&schedule, 0);
    schedule.launch = 40 * MS;
    ck_assert_int_eq(schedule_search_end(&schedule, 0), usual - 40 * MS);
    schedule.launch = 9000 * MS;
    ck_assert_int_eq(schedule_search_end(&schedule, 0), usual);
}
END_TEST

START_TEST(a_given_margin_replaces_all_but_the_printing) {
    Schedule schedule = schedule_of(2000 * MS, UNSET);
    schedule.margin = 300 * MS;
    schedule.printing = 7 * MS;
    ck_assert_int_eq(schedule_search_end(&schedule, 1 << 30), 2693 * MS);
}
END_TEST

START_TEST(a_bot_started_early_waits_for_its_board) {
    const Schedule open = schedule_of(UNSET, 1000 * MS);
    const Schedule timed = schedule_of(2000 * MS, UNSET);
    ck_assert_int_eq(schedule_input_end(&open, false), CLOCK_NEVER);
    ck_assert_int_eq(schedule_input_end(&open, true), schedule_search_end(&open, 0));
    ck_assert_int_eq(schedule_input_end(&timed, false), schedule_search_end(&timed, 0));
}
END_TEST

START_TEST(threads_share_what_is_left_of_a_cpu_limit) {
    Schedule schedule = schedule_of(CLOCK_NEVER, UNSET);
    schedule.cpu = (CpuLimit){.left = 1050 * MS, .read_at = 5000 * MS, .threads = 4};
    ck_assert_int_eq(schedule_search_end(&schedule, 0), 5230 * MS);
}
END_TEST

START_TEST(a_machine_that_wakes_us_late_widens_the_margin) {
    Schedule schedule = schedule_of(1000 * MS, UNSET);
    const int64_t end = schedule_search_end(&schedule, 0);
    schedule_note_delay(&schedule, MS / 2);
    ck_assert_int_eq(schedule_search_end(&schedule, 0), end);
    schedule_note_delay(&schedule, 15 * MS);
    ck_assert_int_eq(schedule_search_end(&schedule, 0), end - 40 * MS);
    for (int waking = 0; waking < 300; waking++) {
        schedule_note_delay(&schedule, 0);
    }
    ck_assert_int_gt(schedule_search_end(&schedule, 0), end - MS);
    schedule_note_delay(&schedule, 60000 * MS);
    ck_assert_int_eq(schedule_search_end(&schedule, 0), end - 200 * MS);
    ck_assert_uint_eq(schedule_most_crowding(&schedule, 1000 * MS), 10);
    ck_assert_uint_eq(schedule_most_crowding(&schedule, 1990 * MS), 2);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "schedule", the_earliest_deadline_wins_each_from_its_own_start,
        the_default_holds_only_when_nothing_is_given, the_default_margin_leaves_most_of_the_time,
        a_slow_launch_widens_the_margin_but_a_build_does_not,
        a_given_margin_replaces_all_but_the_printing, a_bot_started_early_waits_for_its_board,
        threads_share_what_is_left_of_a_cpu_limit, a_machine_that_wakes_us_late_widens_the_margin);
}
