#include "commands/tournament/statistics/statistics.h"

#include <math.h>
#include <stdlib.h>

enum { EXACT_RANKS = 30 }; /* with more, the normal distribution is close enough */

/* Welford's update: a sum of squares would cancel badly with large scores that differ little. */
void statistics_add(Sample *sample, double value) {
    const double step = value - sample->mean;
    sample->count++;
    sample->mean += step / sample->count;
    sample->squares += step * (value - sample->mean);
}

/* For whole degrees of freedom the distribution is a finite series in the cosine of
 * atan(t / sqrt(freedom)), one for odd degrees and one for even. */
static double within_angle(double angle, uint32_t freedom) {
    const bool odd = freedom % 2 == 1;
    const double cosine = cos(angle);
    double term = odd ? cosine : 1;
    double sum = 0;
    for (uint32_t power = odd ? 1 : 0; power + 2 <= freedom && term > 1e-300; power += 2) {
        sum += term;
        term *= cosine * cosine * (power + 1) / (power + 2);
    }
    return odd ? (angle + sin(angle) * sum) / M_PI_2 : sin(angle) * sum;
}

double statistics_t_within(double t, uint32_t freedom) {
    return within_angle(atan(t / sqrt(freedom)), freedom);
}

double statistics_t_critical(double confidence, uint32_t freedom) {
    double low = 0;
    double high = M_PI_2;
    for (int step = 0; step < 50; step++) {
        const double middle = (low + high) / 2;
        if (within_angle(middle, freedom) < confidence) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return tan(high) * sqrt(freedom);
}

bool statistics_estimate(const Sample *sample, MeanEstimate *interval) {
    if (sample->count < 2) {
        return false;
    }
    const uint32_t freedom = sample->count - 1;
    const double error = sqrt(sample->squares / freedom / sample->count);
    const double reach = statistics_t_critical(0.95, freedom) * error;
    interval->low = sample->mean - reach;
    interval->high = sample->mean + reach;
    if (error > 0) {
        interval->p_value = fmax(0, 1 - statistics_t_within(fabs(sample->mean) / error, freedom));
    } else {
        interval->p_value = sample->mean == 0 ? 1 : 0;
    }
    return true;
}

double statistics_gain(long double ours, long double theirs) {
    const long double size = fmaxl(fabsl(ours), fabsl(theirs));
    return size > 0 ? fmax(-1, fmin(1, (double)((ours - theirs) / size))) : 0;
}

static int by_size(const void *left, const void *right) {
    const double a = fabs(*(const double *)left);
    const double b = fabs(*(const double *)right);
    return (a > b) - (a < b);
}

/* The chance that ranks with random signs have a positive part of at most `sum`. */
static double exact_tail(const uint32_t *ranks, uint32_t count, uint32_t sum) {
    double ways[EXACT_RANKS * (EXACT_RANKS + 1) + 1] = {1};
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t total = sum; total >= ranks[i]; total--) {
            ways[total] += ways[total - ranks[i]];
        }
    }
    double tail = 0;
    for (uint32_t total = 0; total <= sum; total++) {
        tail += ways[total];
    }
    return ldexp(tail, -(int)count);
}

/* Zeros are left out. Ranks are doubled, so that the mean rank of equal values is whole. */
RankTest statistics_rank_test(double *values, uint32_t count) {
    qsort(values, count, sizeof *values, by_size);
    for (; count > 0 && *values == 0; count--) {
        values++;
    }
    uint32_t ranks[EXACT_RANKS];
    double sums[2] = {0};
    double squares = 0;
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        while (end < count && by_size(&values[end], &values[first]) == 0) {
            end++;
        }
        const uint32_t rank = first + 1 + end;
        for (uint32_t i = first; i < end; i++) {
            ranks[i % EXACT_RANKS] = rank;
            sums[values[i] > 0] += rank;
            squares += (double)rank * rank;
        }
    }
    const double lead = sums[1] - sums[0];
    const double p_value = count <= EXACT_RANKS
                               ? 2 * exact_tail(ranks, count, (uint32_t)fmin(sums[0], sums[1]))
                               : erfc(fabs(lead) / sqrt(2 * squares));
    return (RankTest){(lead > 0) - (lead < 0), fmin(p_value, 1)};
}

double statistics_correct(double p_value, double previous, uint32_t remaining) {
    return fmax(previous, fmin(1, p_value * remaining));
}
