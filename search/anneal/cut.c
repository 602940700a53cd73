/* What a band sees of the games on its two sides. */
#include "search/anneal/cut.h"

#include <string.h>

#include "base/numbers.h"

void cut_read_columns(const Field *field, Column *columns) {
    memset(columns, 0, (field->columns + 1) * sizeof *columns);
    for (uint32_t x = 0; x < field->columns; x++) {
        Column *column = &columns[x];
        memcpy(column[1].before, column->before, sizeof column->before);
        for (uint32_t y = 0; y < field->heights[x]; y++) {
            const uint32_t color = field_at(field, x, y);
            column->of_color[0] |= (uint16_t)(1U << y);
            column->of_color[color] |= (uint16_t)(1U << y);
            column[1].before[color]++;
            for (uint32_t p = 0; p < BAND_PLANES; p++) {
                column->planes[p] |= (uint16_t)((color >> p & 1) << y);
            }
        }
    }
}

/* The runs of `cells` that hold one of the `seeds`. */
static uint32_t runs_with(uint32_t cells, uint32_t seeds) {
    seeds &= cells;
    for (uint32_t before = 0; before != seeds;) {
        before = seeds;
        seeds |= (((cells + seeds) ^ cells) | seeds >> 1) & cells;
    }
    return seeds;
}

/* The cells of a move's nearest piece that are joined to `seed` through the `count` pieces on
 * this side. */
static uint32_t event_part(const Piece *nearest, ptrdiff_t outward, uint32_t count, uint32_t seed) {
    uint16_t reached[FIELD_MAX_SIDE + 1];
    memset(reached, 0, (count + 1) * sizeof *reached);
    reached[0] = (uint16_t)runs_with(nearest->cells, seed);
    /* Goes outward while the part grows, and steps back whenever it could grow there. */
    for (uint32_t i = 1; i < count;) {
        const uint32_t cells = nearest[outward * i].cells;
        const uint32_t beside = (i > 0 ? reached[i - 1] : 0U) | reached[i + 1];
        if ((beside & cells & ~reached[i]) != 0) {
            reached[i] = (uint16_t)runs_with(cells, beside | reached[i]);
            i -= i > 0;
        } else if (reached[i] == 0 || reached[0] == nearest->cells) {
            break;
        } else {
            i++;
        }
    }
    return reached[0];
}

static void event_read(BandEvent *event, const Piece *piece, Side side) {
    const ptrdiff_t outward = side == SIDE_LEFT ? -1 : 1;
    event->cells = piece->cells * BAND_EACH_COLUMN;
    event->color = piece->color;
    event->size = side == SIDE_LEFT ? (uint32_t)piece->before + piece->count
                                    : (uint32_t)piece->size - piece->before;
    event->parts[0] = piece->cells;
    event->part_count = 1;
    const uint32_t bottoms = piece->cells & ~((uint32_t)piece->cells << 1);
    if ((bottoms & (bottoms - 1)) != 0) {
        uint32_t count = 0;
        for (uint32_t size = 0; size < event->size; count++) {
            size += piece[outward * count].count;
        }
        event->part_count = 0;
        for (uint32_t rest = piece->cells; rest != 0;) {
            const uint32_t part = event_part(piece, outward, count, rest & -rest);
            event->parts[event->part_count++] = (uint16_t)part;
            rest ^= part;
        }
    }
    event->first_part = event->parts[0] * BAND_EACH_COLUMN;
}

/* The planes of the first column from *x outward that has a block just before piece `now`. */
static const uint16_t *cut_nearest(const Cut *cut, Side side, const Piece *now, uint32_t *x) {
    /* Left of the first column, x wraps around. */
    for (; *x < cut->column_count; *x += side == SIDE_LEFT ? UINT32_MAX : 1) {
        const Piece *after = now;
        while (after > cut->scripts[side]->pieces && after[-1].x != *x) {
            after--;
        }
        const uint16_t *planes =
            after > cut->scripts[side]->pieces ? after[-1].planes : cut->columns[*x].planes;
        if ((planes[0] | planes[1] | planes[2]) != 0) {
            return planes;
        }
    }
    return cut->columns[cut->column_count].planes;
}

static bool cut_timeline(Cut *cut, Side side, Timeline *timeline) {
    const Script *script = cut->scripts[side];
    const Piece *end = script->pieces + script->count;
    const Piece *piece = script->pieces;
    uint32_t x = side == SIDE_LEFT ? cut->first - 1 : cut->end;
    const uint16_t *planes = cut_nearest(cut, side, piece, &x);
    for (timeline->count = 0;; timeline->count++) {
        BandEvent *event = &timeline->events[timeline->count];
        *event = (BandEvent){.planes = {planes[0] * BAND_EACH_COLUMN, planes[1] * BAND_EACH_COLUMN,
                                        planes[2] * BAND_EACH_COLUMN}};
        while (piece < end && piece->x != x) {
            piece++;
        }
        if (piece == end || timeline->count == BAND_MAX_EVENTS) {
            return piece == end;
        }
        cut->events[side][timeline->count] = piece;
        event_read(event, piece, side);
        planes = piece++->planes;
        if ((planes[0] | planes[1] | planes[2]) == 0) {
            while (piece < end && piece->before != 0) {
                piece++;
            }
            planes = cut_nearest(cut, side, piece, &x);
        }
    }
}

static void cut_count_leftovers(const Cut *cut, Side side, uint32_t left[BAND_COLORS]) {
    const Script *script = cut->scripts[side];
    const uint32_t first = side == SIDE_LEFT ? 0 : cut->end;
    const uint32_t end = side == SIDE_LEFT ? cut->first : cut->column_count;
    for (uint32_t color = 1; color < BAND_COLORS; color++) {
        left[color] +=
            (uint32_t)cut->columns[end].before[color] - cut->columns[first].before[color];
    }
    for (const Piece *piece = script->pieces; piece < script->pieces + script->count; piece++) {
        left[piece->color] -= piece->count * (uint32_t)(piece->x - first < end - first);
    }
}

bool cut_band(Cut *cut, Band *band) {
    band->columns = cut->end - cut->first;
    memset(band->planes, 0, sizeof band->planes);
    memset(band->of_color, 0, sizeof band->of_color);
    memset(band->left_outside, 0, sizeof band->left_outside);
    for (uint32_t i = 0; i < band->columns; i++) {
        const Column *column = &cut->columns[cut->first + i];
        for (uint32_t p = 0; p < BAND_PLANES; p++) {
            band->planes[p] |= (uint64_t)column->planes[p] << BAND_ROWS * i;
        }
        for (uint32_t color = 0; color < BAND_COLORS; color++) {
            band->of_color[color] |= (uint64_t)column->of_color[color] << BAND_ROWS * i;
        }
    }
    for (Side side = SIDE_LEFT; side < SIDES; side++) {
        if (cut->scripts[side]->outcome.left > 0) {
            cut_count_leftovers(cut, side, band->left_outside);
        }
    }
    return cut_timeline(cut, SIDE_LEFT, &band->sides[SIDE_LEFT]) &&
           cut_timeline(cut, SIDE_RIGHT, &band->sides[SIDE_RIGHT]);
}
