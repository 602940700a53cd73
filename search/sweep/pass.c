#include "search/sweep/pass.h"

#include "base/numbers.h"

enum {
    PASS_LINKED_HEIGHT = 72, /* on a taller board, the pass up does all the linking */
};

static SweepWeights pass_weights(PassOrder order, uint32_t floor, int32_t terms_off) {
    const SweepStyle *style = order.style;
    SweepWeights weights;
    for (size_t term = 0; term < SWEEP_TERMS; term++) {
        weights.of[term] =
            (style->high.of[term] * (int32_t)floor + style->low.of[term] * style->half_way) /
            ((int32_t)floor + style->half_way);
        weights.of[term] *= (terms_off >> term & 1) == 0;
    }
    weights.of[TERM_SECOND_GONE] = weights.of[TERM_SECOND_GONE] * order.price / 16;
    return weights;
}

uint32_t pass_start_band(SweepPass *pass, const SweepPlay *play, PassOrder order, uint32_t edge) {
    const SweepStyle *style = order.style;
    const uint32_t band = (uint32_t)style->band;
    const uint32_t below = edge > band + band / 3 ? edge - band : 0;
    const uint32_t floor = order.ascends ? edge : below;
    const uint32_t reach = floor + band + (uint32_t)style->reach;
    const bool is_last =
        floor == 0 && (order.second == 0 || sweep_play_height(play) <= PASS_LINKED_HEIGHT);
    *pass = (SweepPass){.order = order, .end = UINT32_MAX};
    pass->job = (SubboardJob){
        .floor = floor,
        .ceiling = order.ascends ? reach : UINT32_MAX,
        .second_ceiling = is_last && !order.ascends ? UINT32_MAX : reach,
        .top = reach + (uint32_t)style->sight,
        .links = order.first != 0 && (order.ascends || is_last),
        .first = order.first,
        .second = order.second,
        .weights = pass_weights(order, floor, worker_parameters(play->worker)->sweep_terms_off)};
    return order.ascends ? edge + band : below;
}

/* The first window of a band is cut short at random, so that seams do not line up. */
void pass_next_window(SweepPass *pass, SweepWindow *window, SweepPlay *play, uint32_t width) {
    const uint32_t columns = play->game.field.columns;
    const uint32_t overlap = (uint32_t)pass->order.style->overlap;
    uint32_t span = (uint32_t)pass->order.style->columns;
    if (pass->end == UINT32_MAX) {
        pass->job.x = 0;
        span -= columns > span ? rng_below(play->rng, span - overlap) : 0;
    } else {
        const uint32_t done = columns - MIN(columns, pass->end);
        pass->job.x = done - MIN(done, overlap);
    }
    pass->job.columns = MIN(span, columns - pass->job.x);
    pass->end = columns - pass->job.x - pass->job.columns;
    window_start(window, play, &pass->job, width);
}

SweepFilter pass_harvest(const SweepPass *pass) {
    const SubboardJob *job = &pass->job;
    return (SweepFilter){{job->first, job->second},
                         .floor = MIN(job->top, job->floor + TERMS_MAX_ROWS)};
}
