#include "search/sweep/pane.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum {
    PANE_ROWS_UNDER = 3, /* seen below the floor, for groups that reach down */
    PANE_UNCOUNTED_ROWS = 3,
    PANE_MET = 2, /* in `seen`: by an earlier flood; 1 is by the present one */
};

/* The columns that a move changes. */
typedef struct {
    uint32_t first, end;
} PaneSpan;

static uint32_t pane_bottom(const PaneFrame *frame, uint32_t x) {
    return x * frame->stride + SWEEP_LANES;
}

static uint32_t pane_rows(const PaneFrame *frame, uint32_t height, uint32_t most) {
    return MIN(height - MIN(height, frame->base), most);
}

/* The worth of column x and of its step from the column to the left. Columns in `changed` are read
 * from `child`, the others from `pane`. */
static int16_t pane_score(PaneFrame *frame, const Pane *pane, const Pane *child, PaneSpan changed,
                          uint32_t x) {
    const uint8_t *columns[3];
    for (uint32_t i = 0; i < 3; i++) {
        const bool is_changed = x + i - 1 - changed.first < changed.end - changed.first;
        columns[i] = (is_changed ? child : pane)->cells + pane_bottom(frame, x + i - 1);
    }
    const int32_t height = child->heights[x];
    const int32_t left = child->heights[x - 1];
    const uint32_t rows = pane_rows(frame, child->heights[x], frame->rows);
    const int32_t step = height > 0 && left > 0 ? MIN(abs(height - left), UINT8_MAX) : 0;
    frame->steps += 2 + rows / SWEEP_LANES;
    return (int16_t)(grade_column(&frame->grader, columns[0], columns[1], columns[2], rows) +
                     step * frame->job.weights.of[TERM_ROUGH]);
}

/* Panes that agree in every column's height and score are taken to be the same. */
static uint32_t pane_column_hash(const Pane *pane, uint32_t x) {
    const uint64_t key = (uint64_t)(uint16_t)pane->scores[x] << 32 | x << 16 | pane->heights[x];
    return (uint32_t)rng_mix(key);
}

static int32_t pane_links_value(PaneFrame *frame, const Pane *pane) {
    const LinksCount count = links_count(&frame->links, pane->words, pane->columns + PANE_MARGIN);
    const int32_t *weights = frame->job.weights.of;
    return count.loose * weights[TERM_LOOSE] + count.lost * weights[TERM_LOST];
}

static void pane_copy_window(PaneFrame *frame, Pane *pane, const Field *field) {
    const PaneJob *job = &frame->job;
    const uint32_t count = job->columns + 2 * PANE_MARGIN;
    const uint32_t loaded = frame->rows + SWEEP_LANES;
    uint32_t tallest = 0;
    memset(pane, 0, offsetof(Pane, cells));
    for (uint32_t at = 0; at < count; at++) {
        const uint32_t x = job->x + at - PANE_MARGIN;
        pane->heights[at] = x < field->columns ? field->heights[x] : 0;
        tallest = MAX(tallest, pane_rows(frame, pane->heights[at], loaded));
    }
    frame->stride = (tallest + 2 * SWEEP_LANES - 1) / SWEEP_LANES * SWEEP_LANES;
    const size_t cell_bytes = (size_t)count * frame->stride + (size_t)2 * SWEEP_LANES;
    frame->bytes = offsetof(Pane, cells) + cell_bytes;
    memset(pane->cells, 0, cell_bytes);
    memset(frame->scratch.cells, 0, cell_bytes);
    for (uint32_t at = 0; at < count; at++) {
        const uint32_t rows = pane_rows(frame, pane->heights[at], loaded);
        if (rows > 0) {
            const uint32_t index = field_index(field, job->x + at - PANE_MARGIN, frame->base);
            memcpy(pane->cells + pane_bottom(frame, at), field->cells + index, rows);
        }
    }
    pane->columns = job->columns;
}

void pane_load(PaneFrame *frame, Pane *pane, const SweepPlay *play, const PaneJob *job) {
    frame->job = *job;
    frame->min_group = play->task->rules.min_group;
    frame->base = job->floor - MIN(job->floor, PANE_ROWS_UNDER);
    frame->rows = MIN(job->top - frame->base, GRADE_MAX_ROWS);
    grade_prepare(&frame->grader, &job->weights, job->first, job->second, frame->rows);
    pane_copy_window(frame, pane, &play->field);
    for (uint32_t x = 1; x <= job->columns + PANE_MARGIN; x++) {
        pane->scores[x] = pane_score(frame, pane, pane, (PaneSpan){0}, x);
    }
    const LinksFrame around = {job->x, job->columns + PANE_MARGIN, frame->base, frame->rows,
                               frame->rows - PANE_UNCOUNTED_ROWS};
    frame->job.links =
        job->links && links_load(&frame->links, &play->field, job->first, around, pane->words);
    pane->links_value = frame->job.links ? pane_links_value(frame, pane) : 0;
}

static void pane_forget_groups(PaneFrame *frame) {
    memset(frame->seen, 0, frame->bytes - offsetof(Pane, cells));
}

/* Fills the frame's group. False if it is too large, touches a margin or the bottom of what was
 * copied, or is part of one that has been given up already. */
static bool pane_flood(PaneFrame *frame, const Pane *pane, uint32_t start) {
    const uint8_t *cells = pane->cells;
    const uint8_t color = cells[start];
    const uint32_t stride = frame->stride;
    const uint32_t first = PANE_MARGIN * stride;
    const uint32_t length = pane->columns * stride;
    const bool floating = frame->base > 0;
    uint16_t *group = frame->group;
    uint8_t *seen = frame->seen;
    uint32_t size = 1;
    uint32_t done = 0;
    uint8_t foreign = 0;
    group[0] = (uint16_t)start;
    seen[start] = 1;
    for (; done < size && size <= PANE_MAX_GROUP && !foreign; done++) {
        const uint32_t at = group[done];
        if ((at - first >= length) | (floating & (cells[at - 1] == 0))) {
            break;
        }
        const uint32_t sides[] = {at + 1, at - 1, at + stride, at - stride};
        for (size_t side = 0; side < COUNT_OF(sides); side++) {
            const uint8_t same = cells[sides[side]] == color;
            const uint8_t joins = same & (seen[sides[side]] == 0);
            foreign |= same & (seen[sides[side]] == PANE_MET);
            group[size] = (uint16_t)sides[side];
            seen[sides[side]] |= joins;
            size += joins;
        }
    }
    frame->size = size;
    frame->steps += size;
    for (uint32_t i = 0; i < size; i++) {
        seen[group[i]] = PANE_MET;
    }
    return done == size && !foreign;
}

/* Appends the cells of column x that may be the first of a group: they have a partner above or to
 * the right, and none to the left. */
static uint32_t pane_starts(const PaneFrame *frame, const Pane *pane, uint32_t x, uint16_t *cells) {
    const PaneJob *job = &frame->job;
    const uint32_t top = pane_rows(frame, MIN(pane->heights[x], job->ceiling), frame->rows);
    const uint32_t second_top = pane_rows(frame, job->second_ceiling, frame->rows);
    const uint32_t stride = frame->stride;
    const uint8_t lone = frame->min_group == 1;
    uint32_t count = 0;
    for (uint32_t low = job->floor - frame->base; low < top; low += SWEEP_LANES) {
        const uint32_t bottom = pane_bottom(frame, x) + low;
        const uint8_t *column = pane->cells + bottom;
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
        uint64_t words[2];
        memcpy(words, marks, sizeof words);
        for (uint32_t lane = 0; lane < SWEEP_LANES && (words[0] | words[1]) != 0; lane++) {
            cells[count] = (uint16_t)(bottom + lane);
            count += marks[lane];
        }
    }
    return count;
}

void pane_find_groups(PaneFrame *frame, const Pane *pane) {
    pane_forget_groups(frame);
    frame->start_count = 0;
    for (uint32_t x = PANE_MARGIN; x < PANE_MARGIN + pane->columns; x++) {
        frame->start_count += pane_starts(frame, pane, x, frame->starts + frame->start_count);
    }
    frame->steps += 2 * pane->columns;
}

static bool pane_next_group(PaneFrame *frame, const Pane *pane) {
    while (frame->start_count > 0) {
        const uint32_t start = frame->starts[--frame->start_count];
        if (!frame->seen[start] && pane_flood(frame, pane, start) &&
            frame->size >= frame->min_group) {
            return true;
        }
    }
    return false;
}

static void pane_sort_group(PaneFrame *frame) {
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
static void pane_copy_cells(uint8_t *to, const uint8_t *from, uint32_t count) {
    for (uint32_t done = 0; done < count; done += SWEEP_LANES) {
        memcpy(to + done, from + done, SWEEP_LANES);
    }
}

/* Writes to `child` the columns from which the frame's group goes. Its heights must be the pane's.
 */
static PaneSpan pane_remove(PaneFrame *frame, Pane *child, const Pane *pane) {
    pane_sort_group(frame);
    const uint16_t *member = frame->group;
    const uint16_t *const last = member + frame->size;
    PaneSpan span = {*member / frame->stride, *member / frame->stride};
    for (; member < last; span.end++) {
        const uint32_t end = (span.end + 1) * frame->stride;
        uint32_t from = pane_bottom(frame, span.end);
        uint32_t gone = 0;
        for (; member < last && *member < end; member++, gone++) {
            pane_copy_cells(child->cells + from - gone, pane->cells + from, *member - from);
            from = *member + 1U;
        }
        pane_copy_cells(child->cells + from - gone, pane->cells + from, end - from);
        for (uint32_t at = end - gone; at < end; at += SWEEP_LANES) {
            memset(child->cells + at, 0, SWEEP_LANES);
        }
        child->heights[span.end] = (uint16_t)(child->heights[span.end] - gone);
    }
    return span;
}

static void pane_remove_words(const PaneFrame *frame, Pane *child) {
    for (uint32_t i = frame->size; i-- > 0;) {
        uint64_t *word = &child->words[frame->group[i] / frame->stride - PANE_MARGIN];
        *word = links_without(&frame->links, *word, frame->group[i] % frame->stride - SWEEP_LANES);
    }
}

static bool pane_has_empty(const Pane *pane, PaneSpan span) {
    bool empty = false;
    for (uint32_t x = span.first; x < span.end; x++) {
        empty |= pane->heights[x] == 0;
    }
    return empty;
}

static void pane_close_column(const PaneFrame *frame, Pane *pane, uint32_t x) {
    const size_t after = pane->columns-- + 2 * PANE_MARGIN - 1 - x;
    uint8_t *cells = pane->cells + (size_t)x * frame->stride;
    uint64_t *words = pane->words + x - PANE_MARGIN;
    memmove(cells, cells + frame->stride, after * frame->stride);
    memmove(words, words + 1, after * sizeof *words);
    memmove(pane->heights + x, pane->heights + x + 1, after * sizeof *pane->heights);
}

/* Judges the columns that a move has changed, and those beside them. */
static void pane_rescore(PaneFrame *frame, Pane *child, const Pane *pane, PaneSpan changed,
                         uint32_t end, PaneMove *move) {
    const int32_t *weights = frame->job.weights.of;
    const bool is_second = pane->cells[move->cell] == frame->job.second;
    move->value = pane->value + weights[TERM_MOVE] +
                  (int32_t)frame->size * weights[is_second ? TERM_SECOND_GONE : TERM_SPARE_GONE];
    move->hash = pane->hash;
    for (uint32_t x = MAX(changed.first, PANE_MARGIN) - 1; x < end; x++) {
        const bool is_there = x <= child->columns + PANE_MARGIN;
        child->scores[x] = (int16_t)(is_there ? pane_score(frame, pane, child, changed, x) : 0);
        move->value += child->scores[x] - pane->scores[x];
        move->hash += pane_column_hash(child, x) - pane_column_hash(pane, x);
    }
}

/* Makes the whole of `child` by removing the frame's group, but for its value and links. */
static void pane_make(PaneFrame *frame, Pane *child, const Pane *pane, PaneMove *move) {
    memcpy(child, pane, frame->bytes);
    const PaneSpan changed = pane_remove(frame, child, pane);
    if (frame->job.links) {
        pane_remove_words(frame, child);
    }
    if (!pane_has_empty(child, changed)) {
        pane_rescore(frame, child, pane, changed, changed.end + 1, move);
        return;
    }
    for (uint32_t x = changed.end; x-- > changed.first;) {
        if (child->heights[x] == 0) {
            pane_close_column(frame, child, x);
        }
    }
    const PaneSpan shifted = {changed.first, PANE_COLUMNS};
    pane_rescore(frame, child, pane, shifted, pane->columns + PANE_MARGIN + 1, move);
}

bool pane_preview(PaneFrame *frame, const Pane *pane, PaneMove *move) {
    Pane *child = &frame->scratch;
    if (!pane_next_group(frame, pane)) {
        return false;
    }
    move->cell = frame->group[0];
    child->columns = pane->columns;
    memcpy(child->heights, pane->heights, sizeof child->heights);
    const PaneSpan changed = pane_remove(frame, child, pane);
    if (pane_has_empty(child, changed)) {
        pane_make(frame, child, pane, move);
    } else {
        pane_rescore(frame, child, pane, changed, changed.end + 1, move);
    }
    move->value -= pane->links_value;
    return true;
}

void pane_refine(PaneFrame *frame, const Pane *pane, PaneMove *move) {
    Pane *child = &frame->scratch;
    if (frame->job.links) {
        if (child->columns == pane->columns) {
            memcpy(child->words, pane->words, sizeof child->words);
            pane_remove_words(frame, child);
        }
        move->value += pane_links_value(frame, child);
    }
}

void pane_play(PaneFrame *frame, Pane *child, const Pane *pane, PaneMove move) {
    PaneMove unlinked = move;
    pane_forget_groups(frame);
    pane_flood(frame, pane, move.cell);
    pane_make(frame, child, pane, &unlinked);
    child->value = move.value;
    child->hash = move.hash;
    child->links_value = pane->links_value + move.value - unlinked.value;
}

Move pane_move(const PaneFrame *frame, uint16_t cell) {
    return (Move){(uint16_t)(frame->job.x + cell / frame->stride - PANE_MARGIN),
                  (uint16_t)(frame->base + cell % frame->stride - SWEEP_LANES)};
}
