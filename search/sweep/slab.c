#include "search/sweep/slab.h"

#include "base/numbers.h"

enum {
    SLAB_LINKED_HEIGHT = 72, /* on a taller board, linking is left to the ascent */
};

static SweepWeights slab_weights(SlabOrder order, uint32_t floor, int32_t terms_off) {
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

uint32_t slab_start(Slab *slab, const SweepPlay *play, SlabOrder order, uint32_t edge) {
    const SweepStyle *style = order.style;
    const uint32_t rows = (uint32_t)style->slab;
    const uint32_t below = edge > rows + rows / 3 ? edge - rows : 0;
    const uint32_t floor = order.ascends ? edge : below;
    const uint32_t reach = floor + rows + (uint32_t)style->reach;
    const bool is_last =
        floor == 0 && (order.second == 0 || sweep_play_height(play) <= SLAB_LINKED_HEIGHT);
    *slab = (Slab){.order = order, .end = UINT32_MAX};
    slab->job = (SubboardJob){
        .floor = floor,
        .ceiling = order.ascends ? reach : UINT32_MAX,
        .second_ceiling = is_last && !order.ascends ? UINT32_MAX : reach,
        .top = reach + (uint32_t)style->sight,
        .links = order.first != 0 && (order.ascends || is_last),
        .first = order.first,
        .second = order.second,
        .weights = slab_weights(order, floor, worker_parameters(play->worker)->sweep_terms_off)};
    return order.ascends ? edge + rows : below;
}

/* A slab's first window is narrowed at random, so that the edges of windows do not line up. */
void slab_next_window(Slab *slab, SweepWindow *window, SweepPlay *play, uint32_t width) {
    const uint32_t columns = play->game.field.columns;
    const uint32_t overlap = (uint32_t)slab->order.style->overlap;
    uint32_t span = (uint32_t)slab->order.style->columns;
    if (slab->end == UINT32_MAX) {
        slab->job.x = 0;
        span -= columns > span ? rng_below(play->rng, span - overlap) : 0;
    } else {
        const uint32_t done = columns - MIN(columns, slab->end);
        slab->job.x = done - MIN(done, overlap);
    }
    slab->job.columns = MIN(span, columns - slab->job.x);
    slab->end = columns - slab->job.x - slab->job.columns;
    window_start(window, play, &slab->job, width);
}

SweepFilter slab_harvest(const Slab *slab) {
    const SubboardJob *job = &slab->job;
    return (SweepFilter){{job->first, job->second},
                         .floor = MIN(job->top, job->floor + TERMS_MAX_ROWS)};
}
