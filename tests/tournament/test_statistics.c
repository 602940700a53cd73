#include "base/numbers.h"
#include "commands/tournament/statistics/statistics.h"
#include "tests/support.h"

static Sample sample_of(const double *values, size_t count, double offset) {
    Sample sample = {0};
    for (size_t i = 0; i < count; i++) {
        statistics_add(&sample, values[i] + offset);
    }
    return sample;
}

/* The paired differences of Student's own example, the sleep data. */
static const double extra_sleep[] = {1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4};

START_TEST(critical_values_match_the_printed_tables) {
    static const struct {
        uint32_t freedom;
        double t;
    } table[] = {{1, 12.706}, {2, 4.303},  {3, 3.182},   {4, 2.776},
                 {19, 2.093}, {30, 2.042}, {120, 1.980}, {100000, 1.960}};
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        ck_assert_double_eq_tol(statistics_t_critical(0.95, table[i].freedom), table[i].t, 6e-4);
    }
}
END_TEST

START_TEST(the_sleep_data_gives_the_textbook_interval) {
    const Sample sample = sample_of(extra_sleep, COUNT_OF(extra_sleep), 0);
    MeanEstimate interval;
    ck_assert(statistics_estimate(&sample, &interval));
    ck_assert_double_eq_tol(interval.low, 0.7001142, 1e-6);
    ck_assert_double_eq_tol(interval.high, 2.4598858, 1e-6);
    ck_assert_double_eq_tol(interval.p_value, 0.002833, 1e-6);
}
END_TEST

START_TEST(a_large_offset_leaves_the_width_alone) {
    const Sample sample = sample_of(extra_sleep, COUNT_OF(extra_sleep), 1e10);
    MeanEstimate interval;
    ck_assert(statistics_estimate(&sample, &interval));
    ck_assert_double_eq_tol(interval.high - interval.low, 1.7597716, 1e-4);
}
END_TEST

START_TEST(one_value_has_no_interval_and_equal_values_a_point) {
    Sample sample = {0};
    MeanEstimate interval;
    statistics_add(&sample, 0);
    ck_assert(!statistics_estimate(&sample, &interval));
    statistics_add(&sample, 0);
    ck_assert(statistics_estimate(&sample, &interval));
    ck_assert_double_eq(interval.low, 0);
    ck_assert_double_eq(interval.high, 0);
    ck_assert_double_eq(interval.p_value, 1);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("statistics", critical_values_match_the_printed_tables,
                    the_sleep_data_gives_the_textbook_interval,
                    a_large_offset_leaves_the_width_alone,
                    one_value_has_no_interval_and_equal_values_a_point);
}
