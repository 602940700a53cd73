#include "search/sweep/slab.h"

#include <string.h>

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

static uint32_t slab_step(const Slab *slab) {
    return (uint32_t)(slab->order.style->columns - slab->order.style->overlap);
}

/* The first window is narrowed at random, so that the edges of windows do not line up. */
static void slab_lay_windows(Slab *slab, const SweepPlay *play) {
    const uint32_t columns = play->game.field.columns;
    const uint32_t span = (uint32_t)slab->order.style->columns;
    const uint32_t step = slab_step(slab);
    slab->first_end = columns > span ? columns - span + rng_below(play->rng, step) : 0;
    slab->waiting = slab->count = 1 + (slab->first_end + step - 1) / step;
}

uint32_t slab_start(Slab *slab, const SweepPlay *play, SlabOrder order, uint32_t edge) {
    const SweepStyle *style = order.style;
    const uint32_t rows = (uint32_t)style->slab;
    const uint32_t below = edge > rows + rows / 3 ? edge - rows : 0;
    const uint32_t floor = order.ascends ? edge : below;
    const uint32_t reach = floor + rows + (uint32_t)style->reach;
    const bool is_last =
        floor == 0 && (order.second == 0 || sweep_play_height(play) <= SLAB_LINKED_HEIGHT);
    *slab = (Slab){.order = order};
    slab_lay_windows(slab, play);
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

/* On the floor, with no color saved, columns close all the time. Windows then go one by one. */
uint32_t slab_free_window(const Slab *slab) {
    const uint32_t span = (uint32_t)slab->order.style->columns;
    const bool closes = slab->job.floor == 0 && slab->job.first == 0;
    const uint32_t near = closes ? slab->count : (span + SUBBOARD_MARGIN - 1) / slab_step(slab);
    uint32_t index = 0;
    for (; index < slab->count; index++) {
        const uint32_t from = index - MIN(index, near);
        const uint32_t end = MIN(index + near + 1, slab->count);
        if (slab->states[index] == WINDOW_WAITING &&
            memchr(slab->states + from, WINDOW_TAKEN, end - from) == NULL) {
            break;
        }
    }
    return index;
}

SubboardJob slab_take_window(Slab *slab, uint32_t index, const Field *field) {
    const uint32_t span = (uint32_t)slab->order.style->columns;
    const uint32_t reach = field->columns + index * slab_step(slab);
    const uint32_t end = MAX(reach - MIN(reach, slab->first_end), 1);
    SubboardJob job = slab->job;
    job.x = MIN(end - MIN(end, span), field->columns - 1);
    job.columns = MIN(end, field->columns) - job.x;
    slab->states[index] = WINDOW_TAKEN;
    slab->waiting--;
    slab->taken++;
    return job;
}

void slab_note_played(Slab *slab, uint32_t index) {
    slab->states[index] = WINDOW_PLAYED;
    slab->taken--;
}

SweepFilter slab_harvest(const Slab *slab) {
    const SubboardJob *job = &slab->job;
    return (SweepFilter){{job->first, job->second},
                         .floor = MIN(job->top, job->floor + TERMS_MAX_ROWS)};
}
