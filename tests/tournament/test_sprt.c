/* The verdicts' error rates, by simulation. */
#include <math.h>

#include "base/numbers.h"
#include "base/rng.h"
#include "tests/support.h"
#include "tournament/sprt.h"

enum { RUNS = 1000 };

#define WIDTH 0.01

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

/* Its mean is `mean`, ties included. */
static double draw_gain(Rng *rng, Noise noise, double mean) {
    if (uniform(rng) > noise.untied) {
        return 0;
    }
    double value = noise.shape == COIN ? copysign(1, uniform(rng) - 0.5) : normal(rng);
    value = noise.shape == SKEWED ? exp(value) - exp(0.5) : value;
    value = noise.shape == CAUCHY ? value / normal(rng) : value;
    return mean / noise.untied + fmax(-0.7, fmin(0.7, noise.scale * value));
}

START_TEST(both_errors_are_as_stated) {
    static const Noise noises[] = {{NORMAL, 0.003, 1},  {NORMAL, 0.04, 1},    {NORMAL, 0.04, 0.5},
                                   {NORMAL, 0.04, 0.1}, {NORMAL, 0.02, 0.05}, {CAUCHY, 0.01, 1},
                                   {CAUCHY, 0.01, 0.3}, {SKEWED, 0.02, 1},    {SKEWED, -0.02, 0.5},
                                   {COIN, 0.3, 0.1}};
    Rng rng = {1};
    for (size_t i = 0; i < COUNT_OF(noises); i++) {
        for (int is_high = 0; is_high <= 1; is_high++) {
            uint32_t wrong = 0;
            for (uint32_t run = 0; run < RUNS; run++) {
                Sprt sprt = {.high = WIDTH};
                while (sprt.verdict == SPRT_UNDECIDED) {
                    sprt_add(&sprt, draw_gain(&rng, noises[i], is_high * WIDTH));
                }
                wrong += sprt.verdict != (is_high ? SPRT_HIGH : SPRT_LOW);
            }
            /* 5%, and two standard errors of the simulation. */
            ck_assert_msg(wrong <= 64, "noise %zu: %u wrong", i, wrong);
        }
    }
}
END_TEST

START_TEST(a_clear_case_is_soon_decided) {
    static const struct {
        double gain;
        SprtVerdict verdict;
        uint32_t most;
    } cases[] = {{0.5, SPRT_HIGH, 15}, {-0.05, SPRT_LOW, 20}, {0, SPRT_LOW, 80}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Sprt sprt = {.high = WIDTH};
        while (sprt.verdict == SPRT_UNDECIDED && sprt.gains.count < cases[i].most) {
            sprt_add(&sprt, cases[i].gain);
        }
        ck_assert_int_eq(sprt.verdict, cases[i].verdict);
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

    double p_values[] = {0.01, 0.012, 0.4};
    statistics_correct(p_values, 3);
    ck_assert_double_eq_tol(p_values[0] + p_values[1] + p_values[2], 0.03 + 0.03 + 0.4, 1e-12);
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
    return SUITE_OF("sprt", both_errors_are_as_stated, a_clear_case_is_soon_decided,
                    a_gain_is_sound_at_any_sign, the_rank_test_counts_sign_patterns,
                    equal_sides_differ_once_in_twenty);
}
