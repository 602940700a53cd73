#include <sys/resource.h>

#include "base/margin.h"
#include "tests/support.h"

#define MS CLOCK_MILLISECOND

static const Margin usual = {
    .fixed = 20 * MS, .percent = 2, .most = 100 * MS, .most_percent = 50, .given = MARGIN_UNSET};

static int64_t read_fixed_clock(void *now) {
    return *(const int64_t *)now;
}

START_TEST(the_margin_grows_with_the_time_within_its_bounds) {
    ck_assert_int_eq(margin_end(&usual, 7, 1000 * MS, 0), 7 + 960 * MS);
    ck_assert_int_eq(margin_end(&usual, 0, 60000 * MS, 5 * MS), 59895 * MS);
    ck_assert_int_eq(margin_end(&usual, 0, 100 * MS, 900 * MS), 50 * MS);
    ck_assert_int_eq(margin_end(&usual, 7, CLOCK_NEVER, 0), CLOCK_NEVER);
}
END_TEST

START_TEST(a_freeze_is_added_unless_the_margin_is_given) {
    Margin margin = usual;
    margin.freeze = 90 * MS;
    ck_assert_int_eq(margin_end(&margin, 0, 1000 * MS, 0), 870 * MS);
    ck_assert_int_eq(margin_end(&margin, 0, 100 * MS, 0), 25 * MS);
    margin.given = 3 * MS;
    ck_assert_int_eq(margin_end(&margin, 0, 100 * MS, 9 * MS), 97 * MS);
    ck_assert_int_eq(margin_end(&margin, 7, MS, 0), 7);
}
END_TEST

START_TEST(threads_share_a_part_of_the_cpu_time) {
    const CpuLimit limit = {.left = 1150 * MS, .read_at = 5000 * MS, .threads = 4};
    ck_assert_int_eq(margin_cpu_end(&limit, 100 * MS, 1), 5230 * MS);
    ck_assert_int_eq(margin_cpu_end(&limit, 100 * MS, 2), 5115 * MS);
    ck_assert_int_eq(margin_cpu_end(&(CpuLimit){0}, 100 * MS, 1), CLOCK_NEVER);
}
END_TEST

START_TEST(the_cpu_limit_is_read_against_the_callers_clock) {
    int64_t now = 5000 * MS;
    struct rlimit old;
    ck_assert_int_eq(getrlimit(RLIMIT_CPU, &old), 0);
    ck_assert_int_eq(setrlimit(RLIMIT_CPU, &(struct rlimit){20, old.rlim_max}), 0);
    const CpuLimit limit = margin_read_cpu(&(Clock){read_fixed_clock, &now}, 2);
    setrlimit(RLIMIT_CPU, &old);
    ck_assert_int_eq(limit.read_at, now);
    ck_assert_int_gt(margin_cpu_end(&limit, 0, 1), now);
    ck_assert_int_le(margin_cpu_end(&limit, 0, 1), now + 9955 * MS);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("margin", the_margin_grows_with_the_time_within_its_bounds,
                    a_freeze_is_added_unless_the_margin_is_given,
                    threads_share_a_part_of_the_cpu_time,
                    the_cpu_limit_is_read_against_the_callers_clock);
}
