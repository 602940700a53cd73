#include "tournament/statistics.h"

#include <math.h>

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

bool statistics_interval(const Sample *sample, Interval *interval) {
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
