#include "search/sweep/pass.h"

#include "base/numbers.h"

enum {
    PASS_LINKED_HEIGHT = 72, /* on a taller board, the pass up does all the linking */
};

static SweepWeights pass_weights(PassOrder order, uint32_t floor) {
    const SweepStyle *style = order.style;
    SweepWeights weights;
    for (size_t term = 0; term < SWEEP_TERMS; term++) {
        weights.of[term] =
            (style->high.of[term] * (int32_t)floor + style->low.of[term] * style->half_way) /
            ((int32_t)floor + style->half_way);
    }
    weights.of[TERM_SECOND_GONE] = weights.of[TERM_SECOND_GONE] * order.price / 16;
    return weights;
}

uint32_t pass_start_band(SweepPass *pass, SweepPlay *play, PassOrder order, uint32_t edge,
                         uint32_t width) {
    const SweepStyle *style = order.style;
    const uint32_t band = (uint32_t)style->band;
    const uint32_t below = edge > band + band / 3 ? edge - band : 0;
    const uint32_t floor = order.ascends ? edge : below;
    const uint32_t reach = floor + band + (uint32_t)style->reach;
    const bool is_last =
        floor == 0 && (order.second == 0 || sweep_play_height(play) <= PASS_LINKED_HEIGHT);
    *pass = (SweepPass){.order = order, .width = width, .end = UINT32_MAX};
    pass->job = (PaneJob){.floor = floor,
                          .ceiling = order.ascends ? reach : UINT32_MAX,
                          .second_ceiling = is_last && !order.ascends ? UINT32_MAX : reach,
                          .top = reach + (uint32_t)style->sight,
                          .links = order.first != 0 && (order.ascends || is_last),
                          .first = order.first,
                          .second = order.second,
                          .weights = pass_weights(order, floor)};
    return order.ascends ? edge + band : below;
}

/* The first window of a band is cut short at random, so that seams do not line up. */
static void pass_next_window(SweepPass *pass, SweepWindow *window, SweepPlay *play) {
    const uint32_t columns = play->field.columns;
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
    window_start(window, play, &pass->job, pass->width);
}

bool pass_run_band(SweepPass *pass, SweepWindow *window, SweepPurge *purge, SweepPlay *play) {
    while (pass->searching ||
           (pass->end > 0 && play->field.blocks > 0 && sweep_play_can_move(play))) {
        if (!pass->searching) {
            pass_next_window(pass, window, play);
        }
        pass->searching = !window_run(window, play);
        if (pass->searching) {
            return false;
        }
    }
    if (pass->order.ascends) {
        return true;
    }
    /* The band's moves have made pairs above the windows too. */
    if (!pass->harvesting) {
        const uint32_t top = MIN(pass->job.top, pass->job.floor + GRADE_MAX_ROWS);
        sweep_purge_start(purge,
                          (SweepFilter){{pass->order.first, pass->order.second}, .floor = top});
        pass->harvesting = true;
    }
    return sweep_purge_run(purge, play);
}
