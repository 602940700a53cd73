/* The verdicts' error rates, by simulation. */
#include <math.h>

#include "base/numbers.h"
#include "base/rng.h"
#include "commands/tournament/statistics/sprt.h"
#include "tests/support.h"

enum { RUNS = 1000 };

#define WIDTH 0.1

static double uniform(Rng *rng) {
    return (rng_below(rng, 1U << 30) + 0.5) / (1U << 30);
}

static double normal(Rng *rng) {
    const double radius = sqrt(-2 * log(uniform(rng)));
    return radius * cos(2 * M_PI * uniform(rng));
}

typedef enum { NORMAL, CAUCHY, SKEWED, COIN } Shape;

typedef struct {
    Shape shape;
    double scale, untied;
} Noise;

/* Its mean is `mean`, ties included, but for what the limits cut off a skewed tail. */
static double draw_gain(Rng *rng, Noise noise, double mean) {
    if (uniform(rng) > noise.untied) {
        return 0;
    }
    double value = noise.shape == COIN ? copysign(1, uniform(rng) - 0.5) : normal(rng);
    value = noise.shape == SKEWED ? exp(value) - exp(0.5) : value;
    value = noise.shape == CAUCHY ? value / normal(rng) : value;
    return mean / noise.untied + fmax(-0.7, fmin(0.7, noise.scale * value));
}

/* Gains that are `usual`, but for a share that are `rare`. */
typedef struct {
    double usual, rare, share;
} Mixture;

/* A `sign` of -1 mirrors the bounds and the gains. The test ends undecided after `most` boards. */
static SprtVerdict decide(Rng *rng, double low, double high, Mixture gains, int sign,
                          uint32_t most) {
    Sprt sprt = {.low = sign > 0 ? low : -high, .high = sign > 0 ? high : -low};
    while (sprt.verdict == SPRT_UNDECIDED && sprt.gains.count < most) {
        sprt_add(&sprt, sign * (uniform(rng) < gains.share ? gains.rare : gains.usual));
    }
    return sprt.verdict;
}

/* 5% of the runs, and two standard errors of the simulation. */
static bool is_rare_enough(uint32_t wrong, uint32_t runs) {
    return wrong <= 0.05 * runs + 2 * sqrt(0.05 * 0.95 * runs);
}

/* In each case the mean gain is at most `low`. */
START_TEST(rare_faults_do_not_pass_for_a_gain) {
    static const struct {
        double low, high;
        Mixture gains;
    } cases[] = {{0, 0.01, {0.02, -1, 0.02}},
                 {-0.01, 0, {0, -1, 0.02}},
                 {-0.01, 0, {0, -1, 0.01}},
                 {0, 0.1, {0.25, -1, 0.2}},
                 {-0.9, -0.5, {1, -1, 0.95}}};
    Rng rng = {3};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint32_t wrong[2] = {0};
        for (uint32_t run = 0; run < RUNS; run++) {
            const int sign = run % 2 == 0 ? 1 : -1;
            wrong[run % 2] += decide(&rng, cases[i].low, cases[i].high, cases[i].gains, sign,
                                     1000) == (sign > 0 ? SPRT_HIGH : SPRT_LOW);
        }
        ck_assert_msg(is_rare_enough(MAX(wrong[0], wrong[1]), RUNS / 2),
                      "case %zu: %u and %u wrong", i, wrong[0], wrong[1]);
    }
}
END_TEST

START_TEST(both_errors_are_as_stated) {
    static const Noise noises[] = {{NORMAL, 0.2, 1},
                                   {CAUCHY, 0.05, 0.5},
                                   {SKEWED, 0.04, 1},
                                   {SKEWED, -0.04, 0.5},
                                   {COIN, 0.7, 0.5}};
    Rng rng = {1};
    for (size_t i = 0; i < COUNT_OF(noises); i++) {
        uint32_t wrong[2] = {0};
        for (uint32_t run = 0; run < RUNS; run++) {
            const bool is_high = run % 2 == 1;
            Sprt sprt = {.high = WIDTH};
            while (sprt.verdict == SPRT_UNDECIDED) {
                sprt_add(&sprt, draw_gain(&rng, noises[i], is_high * WIDTH));
            }
            wrong[is_high] += sprt.verdict != (is_high ? SPRT_HIGH : SPRT_LOW);
        }
        ck_assert_msg(is_rare_enough(MAX(wrong[0], wrong[1]), RUNS / 2),
                      "noise %zu: %u and %u wrong", i, wrong[0], wrong[1]);
    }
}
END_TEST

START_TEST(a_mean_between_the_bounds_is_decided_too) {
    static const Mixture middles[] = {{0.05, 0, 0}, {1, -1, 0.475}, {0.25, -1, 0.16}, {0, 1, 0.05}};
    Rng rng = {4};
    for (size_t i = 0; i < COUNT_OF(middles); i++) {
        for (uint32_t run = 0; run < 50; run++) {
            ck_assert_int_ne(decide(&rng, 0, 0.1, middles[i], 1, 20000), SPRT_UNDECIDED);
        }
    }
}
END_TEST

/* Staking everything, which is the limit for any sound test, would take 8, 51, 299 and 595. */
START_TEST(a_clear_case_is_soon_decided) {
    static const struct {
        double gain;
        SprtVerdict verdict;
        uint32_t most;
    } cases[] = {
        {0.5, SPRT_HIGH, 10}, {-0.05, SPRT_LOW, 60}, {0, SPRT_LOW, 330}, {0.005, SPRT_LOW, 650}};
    Rng rng = {5};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Mixture gains = {.usual = cases[i].gain};
        ck_assert_int_eq(decide(&rng, 0, 0.01, gains, 1, cases[i].most), cases[i].verdict);
    }
}
END_TEST

START_TEST(one_board_decides_nothing) {
    Rng rng = {6};
    ck_assert_int_eq(decide(&rng, -0.99, 0, (Mixture){.usual = 1}, 1, 1), SPRT_UNDECIDED);
    ck_assert_int_eq(decide(&rng, -0.99, 0, (Mixture){.usual = 1}, 1, 2), SPRT_HIGH);
}
END_TEST

START_TEST(a_gain_is_bounded_for_any_scores) {
    static const long double scores[] = {-1e300L, INT64_MIN, -2390812, -1,        -1e-9L,
                                         0,       0.5,       3,        INT64_MAX, 1e300L};
    for (size_t i = 0; i < COUNT_OF(scores); i++) {
        for (size_t j = 0; j < COUNT_OF(scores); j++) {
            const double gain = statistics_gain(scores[i], scores[j]);
            ck_assert(fabs(gain) <= 1 && (gain > 0) == (i > j) && (gain < 0) == (i < j));
        }
    }
}
END_TEST

START_TEST(a_gain_is_sound_at_any_sign) {
    static const double rows[][3] = {{100, 80, 0.2}, {-80, -100, 0.2}, {0, 0, 0},
                                     {5, 0, 1},      {0, -5, 1},       {3, -9, 1}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ck_assert_double_eq_tol(statistics_gain(rows[i][0], rows[i][1]), rows[i][2], 1e-12);
        ck_assert_double_eq_tol(statistics_gain(rows[i][1], rows[i][0]), -rows[i][2], 1e-12);
    }
}
END_TEST

START_TEST(the_rank_test_counts_sign_patterns) {
    /* Of 256 patterns, five have a negative part of at most 3. */
    RankTest test = statistics_rank_test((double[]){0, 1, 2, -3, 4, 5, 6, 7, 900}, 9);
    ck_assert(test.direction == 1 && fabs(test.p_value - 2 * 5 / 256.0) < 1e-12);
    test = statistics_rank_test((double[]){-1, -1, -1, -1, -1, 1}, 6);
    ck_assert(test.direction == -1 && fabs(test.p_value - 2 * 7 / 64.0) < 1e-12);
    ck_assert_double_eq(statistics_rank_test((double[]){0, 0}, 2).p_value, 1);

    ck_assert_double_eq_tol(statistics_correct(0.01, 0, 3), 0.03, 1e-12);
    ck_assert_double_eq(statistics_correct(0.012, 0.03, 2), 0.03);
    ck_assert_double_eq(statistics_correct(0.4, 0.03, 1), 0.4);
    ck_assert_double_eq(statistics_correct(0.6, 0.03, 2), 1);
}
END_TEST

START_TEST(equal_sides_differ_once_in_twenty) {
    Rng rng = {2};
    for (uint32_t count = 25; count <= 100; count *= 4) {
        uint32_t significant = 0;
        for (uint32_t run = 0; run < RUNS; run++) {
            double gains[100];
            for (uint32_t i = 0; i < count; i++) {
                gains[i] = draw_gain(&rng, (Noise){CAUCHY, 0.1, 0.7}, 0);
            }
            significant += statistics_rank_test(gains, count).p_value < 0.05;
        }
        ck_assert_msg(significant >= 30 && significant <= 68, "%u of %d", significant, RUNS);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("sprt", rare_faults_do_not_pass_for_a_gain, both_errors_are_as_stated,
                    a_mean_between_the_bounds_is_decided_too, a_clear_case_is_soon_decided,
                    one_board_decides_nothing, a_gain_is_bounded_for_any_scores,
                    a_gain_is_sound_at_any_sign, the_rank_test_counts_sign_patterns,
                    equal_sides_differ_once_in_twenty);
}
