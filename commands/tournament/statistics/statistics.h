/* The mean of a sample, and how far to trust a difference. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_STATISTICS_STATISTICS_H
#define SAMEBOT_COMMANDS_TOURNAMENT_STATISTICS_STATISTICS_H

#include <stdbool.h>
#include <stdint.h>

/* All zero is an empty sample. */
typedef struct {
    uint32_t count;
    double mean;
    double squares; /* the sum of squared deviations from the mean */
} Sample;

typedef struct {
    double low, high; /* the 95% confidence interval of the mean */
    double p_value;   /* two-sided, against a mean of zero */
} MeanEstimate;

void statistics_add(Sample *sample, double value);

/* False for fewer than two values, which say nothing of the spread. */
bool statistics_estimate(const Sample *sample, MeanEstimate *interval);

/* How far `ours` is above `theirs`, as a part of the larger of the two in size: from -1 to 1,
 * whatever their signs. */
double statistics_gain(long double ours, long double theirs);

/* Wilcoxon's signed-rank test of whether the values lie around zero. It reorders them. */
typedef struct {
    int direction;  /* the sign of the sum of their signed ranks */
    double p_value; /* two-sided */
} RankTest;
RankTest statistics_rank_test(double *values, uint32_t count);

/* Holm's correction, for p-values that are taken in rising order. `previous` is the result for the
 * one before, or 0, and `remaining` counts this one and those after it. */
double statistics_correct(double p_value, double previous, uint32_t remaining);

/* The probability that |T| < t, and the t at which it is `confidence`. */
double statistics_t_within(double t, uint32_t freedom);
double statistics_t_critical(double confidence, uint32_t freedom);

#endif
