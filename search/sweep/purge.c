#include "search/sweep/purge.h"

#include <string.h>

#include "base/numbers.h"

enum {
    PURGE_CELLS_PER_POSITION = 32,
    /* Where most pairs are refused for their size, looking further up costs more than it finds. */
    PURGE_SHORT_REACH = 16,
};

void sweep_purge_start(SweepPurge *purge, SweepFilter filter) {
    purge->filter = filter;
    purge->rows = 0;
    purge->unsettled = true;
    purge->queued = 0;
    memset(purge->in_queue, 0, sizeof purge->in_queue);
}

static uint32_t least_purged(const SweepPurge *purge, const SweepPlay *play) {
    return MAX(purge->filter.least, play->game.task->rules.min_group);
}

static bool purges_by_size(const SweepPurge *purge, const SweepPlay *play) {
    return least_purged(purge, play) > 2 || purge->filter.most != 0;
}

/* 1 for a block that is not saved and, unless `lone` is 1, has a partner beside or above it. */
static inline uint8_t is_purgeable(const uint8_t *cell, uint32_t stride, SweepFilter filter,
                                   uint8_t lone) {
    const uint8_t color = *cell;
    return (uint8_t)((lone | (color == cell[1]) | (color == *(cell + stride)) |
                      (color == *(cell - stride))) &
                     (color != 0) & (color != filter.saved[0]) & (color != filter.saved[1]) &
                     (color != filter.saved[2]));
}

/* Has no branch and a fixed length, so that compilers make vector code of it. */
static bool mark_purgeable(const uint8_t *cells, uint32_t stride, SweepFilter filter, uint8_t lone,
                           uint8_t marks[restrict SWEEP_LANES]) {
    for (size_t lane = 0; lane < SWEEP_LANES; lane++) {
        marks[lane] = is_purgeable(cells + lane, stride, filter, lone);
    }
    uint64_t words[2];
    memcpy(words, marks, sizeof words);
    return (words[0] | words[1]) != 0;
}

static void queue_column(SweepPurge *purge, uint32_t x) {
    if (!purge->in_queue[x]) {
        purge->in_queue[x] = true;
        purge->queue[purge->queued++] = (uint16_t)x;
    }
}

/* The size of the group at `index`, or 0 if it is to stay. A group that stays is noted, or each of
 * its blocks would flood it again. A shift can make a note stale, so each way down starts
 * without. */
static uint32_t purged_size(const SweepPurge *purge, SweepPlay *play, uint32_t index) {
    if (play->refused[index] || !sweep_play_can_move(play)) {
        return 0;
    }
    const uint32_t most = purge->filter.most != 0 ? purge->filter.most : UINT32_MAX;
    const uint32_t size = sweep_play_group(play, index, most);
    if (size >= least_purged(purge, play) && size <= most) {
        return size;
    }
    for (uint32_t i = 0; i < size; i++) {
        play->refused[play->game.flood.cells[i]] = true;
    }
    sweep_play_spend(play, 1 + size / PURGE_CELLS_PER_POSITION);
    return 0;
}

static bool purge_group(SweepPurge *purge, SweepPlay *play, uint32_t index) {
    const Field *field = &play->game.field;
    const uint32_t size = purged_size(purge, play, index);
    if (size == 0) {
        return false;
    }
    const ColumnSpan span = field_span(field, &play->game.flood, size);
    for (uint32_t x = span.first; x <= span.last; x++) {
        queue_column(purge, x);
    }
    const uint32_t columns = field->columns;
    sweep_play_take(play, size);
    purge->unsettled |= field->columns != columns || purges_by_size(purge, play);
    return true;
}

/* Removes the highest group that has a block in column x at row `floor` or above. */
static void purge_highest(SweepPurge *purge, SweepPlay *play, uint32_t x, uint32_t floor) {
    const Field *field = &play->game.field;
    const uint32_t bottom = field_index(field, x, 0);
    const uint8_t lone = least_purged(purge, play) == 1;
    uint32_t top = field->heights[x];
    if (purges_by_size(purge, play)) {
        top = MIN(top, floor + PURGE_SHORT_REACH);
    }
    while (top > floor) {
        const uint32_t low = top - MIN(top - floor, SWEEP_LANES);
        uint8_t marks[SWEEP_LANES];
        if (mark_purgeable(field->cells + bottom + low, field_stride(field), purge->filter, lone,
                           marks)) {
            for (uint32_t y = top; y-- > low;) {
                if (marks[y - low] && purge_group(purge, play, bottom + y)) {
                    return;
                }
            }
        }
        top = low;
    }
}

static void purge_row(SweepPurge *purge, SweepPlay *play, uint32_t y) {
    const Field *field = &play->game.field;
    const uint32_t columns = field->columns;
    const uint8_t lone = least_purged(purge, play) == 1;
    uint32_t x = rng_below(play->rng, columns);
    const uint32_t direction = rng_below(play->rng, 2) ? 1 : columns - 1;
    sweep_play_spend(play, 1 + columns / PURGE_CELLS_PER_POSITION);
    for (uint32_t visited = 0; visited < columns && sweep_play_can_move(play); visited++) {
        x += direction;
        x -= x >= columns ? columns : 0;
        const uint32_t index = field_index(field, x, y);
        if (is_purgeable(field->cells + index, field_stride(field), purge->filter, lone)) {
            purge_group(purge, play, index);
        }
        while (purge->queued > 0) {
            const uint32_t pick = rng_below(play->rng, purge->queued);
            const uint32_t shifted = purge->queue[pick];
            purge->queue[pick] = purge->queue[--purge->queued];
            purge->in_queue[shifted] = false;
            purge_highest(purge, play, shifted, y);
        }
    }
}

bool sweep_purge_run(SweepPurge *purge, SweepPlay *play) {
    while (sweep_play_can_move(play) && play->game.field.blocks > 0) {
        if (purge->rows <= purge->filter.floor) {
            if (!purge->unsettled) {
                break;
            }
            purge->rows = sweep_play_height(play);
            purge->unsettled = false;
            memset(play->refused, false,
                   field_index(&play->game.field, play->game.field.columns, 0));
            continue;
        }
        if (play->stopped) {
            return false;
        }
        purge_row(purge, play, --purge->rows);
    }
    return true;
}
