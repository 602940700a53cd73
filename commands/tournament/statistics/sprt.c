/* Testing by betting (Waudby-Smith and Ramdas, "Estimating means of bounded random variables by
 * betting", 2023). One bettor plays against "the mean gain is at most `low`". Before each board it
 * stakes a part of its wealth, and the stake returns (gain - low) / (1 + low), which is never below
 * -1. If the claim is true, no stake wins on average, so the wealth is a nonnegative
 * supermartingale. By Ville's inequality it then grows twentyfold at most once in 20. The other
 * bettor plays the mirror image against `high`, and the first to grow so rich decides.
 *
 * The proof only needs each stake to be from 0 to 1, and to be chosen before its gain is seen. All
 * else in choose_stake is for speed. A wealth is a likelihood ratio against its claim, so its
 * logarithm is shown as the LLR. */
#include "commands/tournament/statistics/sprt.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>

#define SPRT_BOUND 2.995732273553991 /* log(20) */

/* The stakes have the odds s / (1 - s) from this up to 90, each sqrt(2) times the last. */
#define SPRT_LEAST_ODDS 0x1p-13

/* A bettor acts as if it had already seen this part of a total loss. That costs ties 8% more boards
 * than staking everything, which would never recover from a fault. */
#define SPRT_IMAGINED_LOSSES 0.05

/* The mean return to bet on. It is `edge`, the mean return at the other bound, as far as that is
 * within a standard error of the returns so far. It is never less than half of `edge`, because one
 * of the two bettors always has that much. That bettor's stake tends to the best one, so the test
 * also ends when the mean gain lies between the bounds. */
static double expected_return(const Sample *returns, double edge) {
    const double error = returns->count > 0 ? sqrt(returns->squares) / returns->count : 0;
    return fmax(edge / 2, fmax(returns->mean - error, fmin(edge, returns->mean + error)));
}

/* Kelly's stake s, under which wealth grows fastest, solves E[s r^2 / (1 + s r)] = E[r]. This is
 * the highest stake that does not exceed it. */
static double choose_stake(const Bettor *bettor, double edge) {
    const double reward = (bettor->returns.count + 1) * expected_return(&bettor->returns, edge);
    double odds = SPRT_LEAST_ODDS;
    for (int i = 1;
         i < SPRT_STAKES && bettor->risks[i] + SPRT_IMAGINED_LOSSES * odds * M_SQRT2 <= reward;
         i++) {
        odds *= M_SQRT2;
    }
    return odds / (1 + odds);
}

static void bet(Bettor *bettor, double edge, double outcome) {
    bettor->log_wealth += log1p(choose_stake(bettor, edge) * outcome);
    statistics_add(&bettor->returns, outcome);
    double odds = SPRT_LEAST_ODDS;
    for (int i = 0; i < SPRT_STAKES; i++) {
        bettor->risks[i] += odds * outcome * outcome / (1 + odds * (1 + outcome));
        odds *= M_SQRT2;
    }
}

/* The richer bettor's log wealth. It is made negative if that bettor is against `high`. */
static double log_ratio(const Sprt *sprt) {
    const double up = sprt->against_low.log_wealth;
    const double down = sprt->against_high.log_wealth;
    return copysign(fmax(0, fmax(up, down)), up - down);
}

void sprt_add(Sprt *sprt, double gain) {
    assert(-1 < sprt->low && sprt->low < sprt->high && sprt->high < 1);
    assert(fabs(gain) <= 1 && sprt->verdict == SPRT_UNDECIDED);
    const double width = sprt->high - sprt->low;
    statistics_add(&sprt->gains, gain);
    bet(&sprt->against_low, width / (1 + sprt->low), (gain - sprt->low) / (1 + sprt->low));
    bet(&sprt->against_high, width / (1 - sprt->high), (sprt->high - gain) / (1 - sprt->high));
    const double ratio = log_ratio(sprt);
    if (sprt->gains.count > 1 && fabs(ratio) >= SPRT_BOUND) {
        sprt->verdict = ratio > 0 ? SPRT_HIGH : SPRT_LOW;
    }
}

void sprt_add_state(const Sprt *sprt, Text *text) {
    const double ratio = log_ratio(sprt);
    text_printf(text, "LLR %+.2f of %+.2f", ratio, copysign(SPRT_BOUND, ratio));
}

void sprt_describe(const Sprt *sprt, const char *ours, const char *theirs, Text *text) {
    const uint32_t count = sprt->gains.count;
    text_printf(text, "SPRT after %" PRIu32 " board%s: ", count, count == 1 ? "" : "s");
    sprt_add_state(sprt, text);
    if (sprt->verdict == SPRT_UNDECIDED) {
        const double ratio = log_ratio(sprt);
        text_printf(
            text,
            ".\nUndecided between gains of %+g%% and %+g%%: %.0f%% of the way to the %s. More "
            "boards and the same --results go on from here.\n",
            100 * sprt->low, 100 * sprt->high, floor(100 * fabs(ratio) / SPRT_BOUND),
            signbit(ratio) ? "first" : "second");
    } else {
        const bool is_high = sprt->verdict == SPRT_HIGH;
        text_printf(
            text, ".\nDecided: the gain of %s over %s is at %s %+g%%, rather than at %s %+g%%.\n",
            ours, theirs, is_high ? "least" : "most", 100 * (is_high ? sprt->high : sprt->low),
            is_high ? "most" : "least", 100 * (is_high ? sprt->low : sprt->high));
    }
}
