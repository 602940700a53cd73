#include "search/sweep/subboard.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "search/closing.h"

enum {
    SUBBOARD_ROWS_UNDER = 3, /* seen below the floor, for groups that reach down */
    SUBBOARD_UNCOUNTED_ROWS = 3,
    SUBBOARD_MET = 2, /* in `seen`, a cell of an earlier flood; the present one marks 1 */
};

/* The columns that a move changes. */
typedef struct {
    uint32_t first, end;
} SubboardSpan;

static uint32_t subboard_bottom(const SubboardFrame *frame, uint32_t x) {
    return x * frame->stride + SWEEP_LANES;
}

static uint32_t subboard_rows(const SubboardFrame *frame, uint32_t height, uint32_t most) {
    return MIN(height - MIN(height, frame->base), most);
}

/* The worth of column x, and of its difference in height from the column to its left. Columns in
 * `changed` are read from `child`, and the others from `subboard`. */
static int16_t subboard_score(SubboardFrame *frame, const Subboard *subboard, const Subboard *child,
                              SubboardSpan changed, uint32_t x) {
    const uint8_t *columns[3];
    for (uint32_t i = 0; i < 3; i++) {
        const bool is_changed = x + i - 1 - changed.first < changed.end - changed.first;
        columns[i] = (is_changed ? child : subboard)->cells + subboard_bottom(frame, x + i - 1);
    }
    const int32_t height = child->heights[x];
    const int32_t left = child->heights[x - 1];
    const uint32_t rows = subboard_rows(frame, child->heights[x], frame->rows);
    const int32_t rise = height > 0 && left > 0 ? MIN(abs(height - left), UINT8_MAX) : 0;
    frame->ticks += 2 + rows / SWEEP_LANES;
    return (int16_t)(terms_of_column(&frame->lanes, columns[0], columns[1], columns[2], rows) +
                     rise * frame->job.weights.of[TERM_ROUGH]);
}

/* Subboards that agree in every column's height and score are taken to be the same. */
static uint32_t subboard_column_hash(const Subboard *subboard, uint32_t x) {
    const uint64_t key =
        (uint64_t)(uint16_t)subboard->scores[x] << 32 | x << 16 | subboard->heights[x];
    return (uint32_t)rng_mix(key);
}

static int32_t subboard_links_value(SubboardFrame *frame, const Subboard *subboard) {
    const LinksCount count =
        links_count(&frame->links, subboard->words, subboard->columns + SUBBOARD_MARGIN);
    const int32_t *weights = frame->job.weights.of;
    return count.loose * weights[TERM_LOOSE] + count.lost * weights[TERM_LOST];
}

static void subboard_copy_window(SubboardFrame *frame, Subboard *subboard, const Field *field) {
    const SubboardJob *job = &frame->job;
    const uint32_t count = job->columns + 2 * SUBBOARD_MARGIN;
    const uint32_t loaded = frame->rows + SWEEP_LANES;
    uint32_t tallest = 0;
    memset(subboard, 0, offsetof(Subboard, cells));
    for (uint32_t at = 0; at < count; at++) {
        const uint32_t x = job->x + at - SUBBOARD_MARGIN;
        subboard->heights[at] = x < field->columns ? field->heights[x] : 0;
        tallest = MAX(tallest, subboard_rows(frame, subboard->heights[at], loaded));
    }
    frame->stride = (tallest + 2 * SWEEP_LANES - 1) / SWEEP_LANES * SWEEP_LANES;
    const size_t cell_bytes = (size_t)count * frame->stride + (size_t)2 * SWEEP_LANES;
    frame->bytes = offsetof(Subboard, cells) + cell_bytes;
    memset(subboard->cells, 0, cell_bytes);
    memset(frame->scratch.cells, 0, cell_bytes);
    for (uint32_t at = 0; at < count; at++) {
        const uint32_t rows = subboard_rows(frame, subboard->heights[at], loaded);
        if (rows > 0) {
            const uint32_t index = field_index(field, job->x + at - SUBBOARD_MARGIN, frame->base);
            memcpy(subboard->cells + subboard_bottom(frame, at), field->cells + index, rows);
        }
    }
    subboard->columns = job->columns;
}

void subboard_load(SubboardFrame *frame, Subboard *subboard, const SweepPlay *play,
                   const SubboardJob *job) {
    assert(job->columns <= SUBBOARD_MAX_SPAN);
    frame->job = *job;
    frame->min_group = play->game.task->rules.min_group;
    frame->closing = play->game.task->rules.closing;
    frame->base = job->floor - MIN(job->floor, SUBBOARD_ROWS_UNDER);
    frame->rows = MIN(job->top - frame->base, TERMS_MAX_ROWS);
    terms_prepare(&frame->lanes, &job->weights, job->first, job->second, frame->rows);
    subboard_copy_window(frame, subboard, &play->game.field);
    for (uint32_t x = 1; x <= job->columns + SUBBOARD_MARGIN; x++) {
        subboard->scores[x] = subboard_score(frame, subboard, subboard, (SubboardSpan){0}, x);
    }
    const LinksFrame around = {job->x, job->columns + SUBBOARD_MARGIN, frame->base, frame->rows,
                               frame->rows - SUBBOARD_UNCOUNTED_ROWS};
    frame->job.links = job->links && links_load(&frame->links, &play->game.field, job->first,
                                                around, subboard->words);
    subboard->links_value = frame->job.links ? subboard_links_value(frame, subboard) : 0;
}

static void subboard_forget_groups(SubboardFrame *frame) {
    memset(frame->seen, 0, frame->bytes - offsetof(Subboard, cells));
}

/* Floods from `start` into the frame's group. False if the group is too large, touches a margin or
 * the bottom of what was copied, or is part of one that has been given up already. */
static bool subboard_flood(SubboardFrame *frame, const Subboard *subboard, uint32_t start) {
    const uint8_t *cells = subboard->cells;
    const uint8_t color = cells[start];
    const uint32_t stride = frame->stride;
    const uint32_t first = SUBBOARD_MARGIN * stride;
    const uint32_t length = subboard->columns * stride;
    const bool floating = frame->base > 0;
    uint16_t *group = frame->group;
    uint8_t *seen = frame->seen;
    uint32_t size = 1;
    uint32_t done = 0;
    uint8_t foreign = 0;
    group[0] = (uint16_t)start;
    seen[start] = 1;
    for (; done < size && size <= SUBBOARD_MAX_GROUP && !foreign; done++) {
        const uint32_t at = group[done];
        if ((at - first >= length) | (floating & (cells[at - 1] == 0))) {
            break;
        }
        const uint32_t sides[] = {at + 1, at - 1, at + stride, at - stride};
        for (size_t side = 0; side < COUNT_OF(sides); side++) {
            const uint8_t same = cells[sides[side]] == color;
            const uint8_t joins = same & (seen[sides[side]] == 0);
            foreign |= same & (seen[sides[side]] == SUBBOARD_MET);
            group[size] = (uint16_t)sides[side];
            seen[sides[side]] |= joins;
            size += joins;
        }
    }
    frame->size = size;
    frame->ticks += size;
    for (uint32_t i = 0; i < size; i++) {
        seen[group[i]] = SUBBOARD_MET;
    }
    return done == size && !foreign;
}

/* Eight marks of 0 or 1 as the bits of a byte. */
static uint32_t subboard_gather(const uint8_t *m) {
    const uint64_t word = m[0] | (uint64_t)m[1] << 8 | (uint64_t)m[2] << 16 | (uint64_t)m[3] << 24 |
                          (uint64_t)m[4] << 32 | (uint64_t)m[5] << 40 | (uint64_t)m[6] << 48 |
                          (uint64_t)m[7] << 56;
    return (uint32_t)(word * UINT64_C(0x0102040810204080) >> 56);
}

/* Appends the cells of column x that may be the first of a group: they have a partner above or to
 * the right, and none to the left. */
static uint32_t subboard_starts(const SubboardFrame *frame, const Subboard *subboard, uint32_t x,
                                uint16_t *cells) {
    const SubboardJob *job = &frame->job;
    const uint32_t top = subboard_rows(frame, MIN(subboard->heights[x], job->ceiling), frame->rows);
    const uint32_t second_top = subboard_rows(frame, job->second_ceiling, frame->rows);
    const uint32_t stride = frame->stride;
    const uint8_t lone = frame->min_group == 1;
    uint32_t count = 0;
    for (uint32_t low = job->floor - frame->base; low < top; low += SWEEP_LANES) {
        const uint32_t bottom = subboard_bottom(frame, x) + low;
        const uint8_t *column = subboard->cells + bottom;
        const uint8_t rows = (uint8_t)MIN(top - low, SWEEP_LANES);
        const uint8_t second_rows = (uint8_t)MIN(second_top - MIN(second_top, low), SWEEP_LANES);
        uint8_t marks[SWEEP_LANES];
        for (uint8_t lane = 0; lane < (uint8_t)SWEEP_LANES; lane++) {
            const uint8_t *cell = column + lane;
            marks[lane] =
                (uint8_t)((lone | (*cell == cell[1]) | (*cell == cell[stride])) &
                          (*cell != *(cell - stride)) & (*cell != 0) & (lane < rows) &
                          (*cell != job->first) & ((*cell != job->second) | (lane < second_rows)));
        }
        uint32_t found = subboard_gather(marks) | subboard_gather(marks + 8) << 8;
        for (; found != 0; found &= found - 1) {
            cells[count++] = (uint16_t)(bottom + (uint32_t)__builtin_ctz(found));
        }
    }
    return count;
}

void subboard_find_groups(SubboardFrame *frame, const Subboard *subboard) {
    subboard_forget_groups(frame);
    frame->start_count = 0;
    for (uint32_t x = SUBBOARD_MARGIN; x < SUBBOARD_MARGIN + subboard->columns; x++) {
        frame->start_count +=
            subboard_starts(frame, subboard, x, frame->starts + frame->start_count);
    }
    frame->ticks += 2 * subboard->columns;
}

static bool subboard_next_group(SubboardFrame *frame, const Subboard *subboard) {
    while (frame->start_count > 0) {
        const uint32_t start = frame->starts[--frame->start_count];
        if (!frame->seen[start] && subboard_flood(frame, subboard, start) &&
            frame->size >= frame->min_group) {
            return true;
        }
    }
    return false;
}

static void subboard_sort_group(SubboardFrame *frame) {
    uint16_t *group = frame->group;
    for (uint32_t i = 1; i < frame->size; i++) {
        const uint16_t cell = group[i];
        uint32_t at = i;
        for (; at > 0 && group[at - 1] > cell; at--) {
            group[at] = group[at - 1];
        }
        group[at] = cell;
    }
}

/* Copies whole lanes, and so up to SWEEP_LANES - 1 bytes too many. */
static void subboard_copy_cells(uint8_t *to, const uint8_t *from, uint32_t count) {
    for (uint32_t done = 0; done < count; done += SWEEP_LANES) {
        memcpy(to + done, from + done, SWEEP_LANES);
    }
}

/* Removes the frame's group, and writes only the columns that change to `child`. The child must
 * already have the subboard's heights. */
static SubboardSpan subboard_remove(SubboardFrame *frame, Subboard *child,
                                    const Subboard *subboard) {
    subboard_sort_group(frame);
    const uint16_t *member = frame->group;
    const uint16_t *const last = member + frame->size;
    SubboardSpan span = {*member / frame->stride, *member / frame->stride};
    for (; member < last; span.end++) {
        const uint32_t end = (span.end + 1) * frame->stride;
        uint32_t from = subboard_bottom(frame, span.end);
        uint32_t gone = 0;
        for (; member < last && *member < end; member++, gone++) {
            subboard_copy_cells(child->cells + from - gone, subboard->cells + from, *member - from);
            from = *member + 1U;
        }
        subboard_copy_cells(child->cells + from - gone, subboard->cells + from, end - from);
        for (uint32_t at = end - gone; at < end; at += SWEEP_LANES) {
            memset(child->cells + at, 0, SWEEP_LANES);
        }
        child->heights[span.end] = (uint16_t)(child->heights[span.end] - gone);
    }
    return span;
}

static void subboard_remove_words(const SubboardFrame *frame, Subboard *child) {
    for (uint32_t i = frame->size; i-- > 0;) {
        uint64_t *word = &child->words[frame->group[i] / frame->stride - SUBBOARD_MARGIN];
        *word = links_without(&frame->links, *word, frame->group[i] % frame->stride - SWEEP_LANES);
    }
}

static uint64_t subboard_gaps(const SubboardFrame *frame, const Subboard *subboard,
                              SubboardSpan span) {
    uint64_t emptied = 0;
    for (uint32_t x = span.first; x < span.end; x++) {
        emptied |= (uint64_t)(subboard->heights[x] == 0) << x;
    }
    return closing_gaps(frame->closing, ~emptied, true);
}

static void subboard_cut_column(const SubboardFrame *frame, Subboard *subboard, uint32_t x) {
    const size_t after = subboard->columns-- + 2 * SUBBOARD_MARGIN - 1 - x;
    uint8_t *cells = subboard->cells + (size_t)x * frame->stride;
    uint64_t *words = subboard->words + x - SUBBOARD_MARGIN;
    memmove(cells, cells + frame->stride, after * frame->stride);
    memmove(words, words + 1, after * sizeof *words);
    memmove(subboard->heights + x, subboard->heights + x + 1, after * sizeof *subboard->heights);
}

/* What removing the frame's group is worth in itself. `cell` is one of its cells. */
static int32_t subboard_group_value(const SubboardFrame *frame, const Subboard *subboard,
                                    uint16_t cell) {
    const int32_t *weights = frame->job.weights.of;
    const bool is_second = subboard->cells[cell] == frame->job.second;
    return (int32_t)frame->size * weights[is_second ? TERM_SECOND_GONE : TERM_SPARE_GONE];
}

/* Judges the columns that a move has changed, and those beside them. */
static void subboard_rescore(SubboardFrame *frame, Subboard *child, const Subboard *subboard,
                             SubboardSpan changed, uint32_t end, SubboardMove *move) {
    move->value = subboard->value + subboard_group_value(frame, subboard, move->cell);
    move->hash = subboard->hash;
    for (uint32_t x = MAX(changed.first, SUBBOARD_MARGIN) - 1; x < end; x++) {
        const bool is_there = x <= child->columns + SUBBOARD_MARGIN;
        child->scores[x] =
            (int16_t)(is_there ? subboard_score(frame, subboard, child, changed, x) : 0);
        move->value += child->scores[x] - subboard->scores[x];
        move->hash += subboard_column_hash(child, x) - subboard_column_hash(subboard, x);
    }
}

/* Makes the whole of `child` by removing the frame's group. Its value and hash go to `move`,
 * without any change in the links. */
static void subboard_make(SubboardFrame *frame, Subboard *child, const Subboard *subboard,
                          SubboardMove *move) {
    memcpy(child, subboard, frame->bytes);
    const SubboardSpan changed = subboard_remove(frame, child, subboard);
    if (frame->job.links) {
        subboard_remove_words(frame, child);
    }
    uint64_t gaps = subboard_gaps(frame, child, changed);
    if (gaps == 0) {
        subboard_rescore(frame, child, subboard, changed, changed.end + 1, move);
        return;
    }
    while (gaps != 0) {
        subboard_cut_column(frame, child, closing_take(&gaps));
    }
    const SubboardSpan shifted = {changed.first, SUBBOARD_COLUMNS};
    subboard_rescore(frame, child, subboard, shifted, subboard->columns + SUBBOARD_MARGIN + 1,
                     move);
}

bool subboard_preview(SubboardFrame *frame, const Subboard *subboard, SubboardMove *move) {
    Subboard *child = &frame->scratch;
    if (!subboard_next_group(frame, subboard)) {
        return false;
    }
    move->cell = frame->group[0];
    child->columns = subboard->columns;
    memcpy(child->heights, subboard->heights, sizeof child->heights);
    const SubboardSpan changed = subboard_remove(frame, child, subboard);
    if (subboard_gaps(frame, child, changed) != 0) {
        subboard_make(frame, child, subboard, move);
    } else {
        subboard_rescore(frame, child, subboard, changed, changed.end + 1, move);
    }
    move->value -= subboard->links_value;
    return true;
}

void subboard_refine(SubboardFrame *frame, const Subboard *subboard, SubboardMove *move) {
    Subboard *child = &frame->scratch;
    if (frame->job.links) {
        if (child->columns == subboard->columns) {
            memcpy(child->words, subboard->words, sizeof child->words);
            subboard_remove_words(frame, child);
        }
        move->value += subboard_links_value(frame, child);
    }
}

#ifndef NDEBUG
/* Whether the child's value and hash are those that judging all of its columns afresh gives. It
 * takes back the ticks that this costs, so that a run with asserts plays the same games. */
static bool subboard_adds_up(SubboardFrame *frame, const Subboard *child, const Subboard *subboard,
                             uint16_t cell) {
    const uint32_t ticks = frame->ticks;
    const uint32_t links_ticks = frame->links.ticks;
    int32_t gain = subboard_group_value(frame, subboard, cell) - subboard->links_value;
    uint32_t hash = subboard->hash;
    gain += frame->job.links ? subboard_links_value(frame, child) : 0;
    for (uint32_t x = 1; x <= subboard->columns + SUBBOARD_MARGIN; x++) {
        const bool is_there = x <= child->columns + SUBBOARD_MARGIN;
        gain += is_there ? subboard_score(frame, child, child, (SubboardSpan){0}, x) : 0;
        gain -= subboard->scores[x];
        hash += subboard_column_hash(child, x) - subboard_column_hash(subboard, x);
    }
    frame->ticks = ticks;
    frame->links.ticks = links_ticks;
    return child->value == subboard->value + gain && child->hash == hash;
}
#endif

void subboard_play(SubboardFrame *frame, Subboard *child, const Subboard *subboard,
                   SubboardMove move) {
    SubboardMove unlinked = move;
    subboard_forget_groups(frame);
    subboard_flood(frame, subboard, move.cell);
    subboard_make(frame, child, subboard, &unlinked);
    child->value = move.value;
    child->hash = move.hash;
    child->links_value = subboard->links_value + move.value - unlinked.value;
    assert(subboard_adds_up(frame, child, subboard, move.cell));
}

Move subboard_move(const SubboardFrame *frame, uint16_t cell) {
    return (Move){(uint16_t)(frame->job.x + cell / frame->stride - SUBBOARD_MARGIN),
                  (uint16_t)(frame->base + cell % frame->stride - SWEEP_LANES)};
}
