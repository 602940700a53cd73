#include "tournament/sprt.h"

#include <inttypes.h>
#include <math.h>

#define SPRT_BOUND 2.9444389791664403 /* Wald's, for errors of 5%: log(0.95 / 0.05) */

#define SPRT_WON_BET 4.605170185988092 /* log(100) */
#define SPRT_STAKE 0.9

enum {
    SPRT_UNSEEN_GAIN = 30, /* in widths of the bounds: one that may yet come, though none has */
    SPRT_FARTHEST_AGAIN = 8,
};

/* The ratio is that of two normal distributions with the sample's variance. A small sample, one of
 * ties or one with a heavy tail has too little of that, and would decide too soon. So the farthest
 * gain counts several times, and so does an imagined one that fades as real ones come. The
 * constants are the least that kept the errors of tests/tournament/test_sprt.c under 5%. */
static double sprt_ratio(Sprt *sprt, double gain) {
    const double width = sprt->high - sprt->low;
    const double middle = (sprt->low + sprt->high) / 2;
    const double count = sprt->gains.count;
    const double unseen = fmin(SPRT_UNSEEN_GAIN * width, 1);
    sprt->untied += gain != 0;
    sprt->farthest = fmax(sprt->farthest, fabs(gain - middle));
    const double squares = sprt->gains.squares +
                           SPRT_FARTHEST_AGAIN * sprt->farthest * sprt->farthest +
                           unseen * unseen / sqrt(1 + sprt->untied);
    return count * width * (sprt->gains.mean - middle) / (squares / count);
}

/* That is slow to believe a huge gain, so a bet runs against each bound too. Whatever the gains'
 * distribution, one at fair odds grows a hundredfold at most once in 100 (Ville's inequality). */
void sprt_add(Sprt *sprt, double gain) {
    statistics_add(&sprt->gains, gain);
    sprt->ratio = sprt_ratio(sprt, gain);
    sprt->won_on_low += log1p(SPRT_STAKE * (gain - sprt->low) / (1 + sprt->low));
    sprt->won_on_high += log1p(SPRT_STAKE * (sprt->high - gain) / (1 - sprt->high));
    if (sprt->ratio > 0) {
        sprt->ratio = fmax(sprt->ratio, sprt->won_on_low * SPRT_BOUND / SPRT_WON_BET);
    } else {
        sprt->ratio = fmin(sprt->ratio, -sprt->won_on_high * SPRT_BOUND / SPRT_WON_BET);
    }
    if (fabs(sprt->ratio) >= SPRT_BOUND) {
        sprt->verdict = sprt->ratio > 0 ? SPRT_HIGH : SPRT_LOW;
    }
}

void sprt_add_state(const Sprt *sprt, Text *text) {
    text_printf(text, "LLR %+.2f of %+.2f", sprt->ratio, copysign(SPRT_BOUND, sprt->ratio));
}

void sprt_describe(const Sprt *sprt, const char *ours, const char *theirs, Text *text) {
    const uint32_t count = sprt->gains.count;
    text_printf(text, "SPRT after %" PRIu32 " board%s: ", count, count == 1 ? "" : "s");
    sprt_add_state(sprt, text);
    if (sprt->verdict == SPRT_UNDECIDED) {
        text_printf(
            text,
            ".\nUndecided between gains of %+g%% and %+g%%: %.0f%% of the way to the %s. More "
            "boards and the same --results go on from here.\n",
            100 * sprt->low, 100 * sprt->high, floor(100 * fabs(sprt->ratio) / SPRT_BOUND),
            sprt->ratio > 0 ? "second" : "first");
    } else {
        const bool is_high = sprt->verdict == SPRT_HIGH;
        text_printf(
            text, ".\nDecided: the gain of %s over %s is at %s %+g%%, rather than at %s %+g%%.\n",
            ours, theirs, is_high ? "least" : "most", 100 * (is_high ? sprt->high : sprt->low),
            is_high ? "most" : "least", 100 * (is_high ? sprt->low : sprt->high));
    }
}
