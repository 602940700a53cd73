/* A band as a kernel reads it. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_PUZZLE_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_PUZZLE_INC_H

#include <string.h>

#include "search/anneal/band/layers.inc.h"

#if !defined VEC_SIMD || !KERNEL_HAS_AVX2
#include "search/anneal/band/gravity_portable.inc.h"
#elif defined BAND_TALL
#include "search/anneal/band/gravity_tall_bmi2.inc.h"
#else
#include "search/anneal/band/gravity_low_bmi2.inc.h"
#endif

/* A Interval as a bit for each time, or for each few times of a long line. */
typedef uint64_t Times;

typedef struct {
    uint64_t blocks;
    Times times;
} ColumnTimes;

/* See BandEvent. Its rows are repeated, for bits_fill. */
typedef struct {
    Bits future;
    uint32_t to_come[BAND_GATHERED];
    int32_t bias;
    uint32_t size;
    Times times;
    bool is_early;
    uint64_t name; /* for the noise */
    uint64_t cells, first_part;
    uint64_t planes[KERNEL_MAX_PLANES];
} Event;

typedef struct {
    Bits blocks;
    uint32_t color;
} PuzzleColor;

/* Most bands are plain: no column is weighted, and there is no shaping. The stages of a search take
 * this as an argument, so that they can be compiled once more for such bands. */
typedef struct {
    bool is_weighted;
    bool is_shaped;
} PuzzleKind;

#define PUZZLE_PLAIN ((PuzzleKind){false, false})

typedef struct {
    const Band *band;
    Bits blocks, planes[KERNEL_MAX_PLANES];
    Bits masks[BAND_MASKS];
    Bits singles; /* blocks that are a legal move alone */
    Closing closing;
    Bits last_column; /* if columns stay */
    PuzzleKind kind;
    uint32_t color_count;
    PuzzleColor colors[BITS_COLUMNS * BITS_ROWS];
    Event events[SIDES][BAND_MAX_EVENTS + 1];
    ColumnTimes intervals[SIDES][BITS_ROWS + 1];
    BandState start;
    uint32_t start_layer;
    BandState incumbent[BAND_LAYERS]; /* its state in each layer */
} Puzzle;

VEC_INLINE Bits bits_first_column(uint64_t rows) {
    return bits_fill(rows) & bits_leftmost(1);
}

VEC_INLINE const Event *next_event(const Puzzle *puzzle, Path path, Side side) {
    return &puzzle->events[side][path_events(path, side)];
}

VEC_INLINE uint32_t puzzle_weigh(const Puzzle *puzzle, PuzzleKind kind, Bits blocks) {
    if (!kind.is_weighted) {
        return bits_count(blocks);
    }
    uint32_t weight = 0;
    UNROLLED for (uint32_t x = 0; x < BITS_COLUMNS; x++) {
        weight += puzzle->band->inside[x]->weight * word_count(bits_column(blocks, x));
    }
    return weight;
}

VEC_INLINE Times times_of(const Band *band, Interval interval) {
    const uint32_t shift = band->moves / 64;
    const uint32_t to = MIN((uint32_t)interval.to >> shift, 63);
    return interval.from <= interval.to
               ? (UINT64_C(2) << to) - (UINT64_C(1) << MIN((uint32_t)interval.from >> shift, 63))
               : 0;
}

VEC_INLINE void puzzle_read_intervals(Puzzle *puzzle, const Band *band) {
    for (Side side = SIDE_LEFT; side < SIDES; side++) {
        const uint64_t blocks = band->inside[band_outer_column(band, side)]->blocks;
        for (uint32_t height = 0; height <= word_count(blocks); height++) {
            const ColumnInterval *known = &band->intervals[side][height];
            puzzle->intervals[side][height] =
                (ColumnTimes){known->blocks, times_of(band, known->interval)};
        }
    }
}

VEC_APART void puzzle_read_side(Puzzle *puzzle, Side side, uint32_t planes) {
    const Timeline *timeline = &puzzle->band->sides[side];
    for (uint32_t i = 0; i <= timeline->count; i++) {
        const BandEvent *source = &timeline->events[i];
        Event *event = &puzzle->events[side][i];
        event->future = bits_read(source->future);
        memcpy(event->to_come, source->to_come, sizeof event->to_come);
        event->bias = source->bias;
        event->times = times_of(puzzle->band, source->interval);
        event->is_early = source->is_early;
        event->size = source->size;
        event->name = (2 * i + side + 1) * HASH_FACTOR;
        event->cells = bits_repeat(source->cells);
        event->first_part = bits_repeat(source->part_count > 0 ? source->parts[0] : 0);
        const Gravity gravity = gravity_of(bits_first_column(source->blocks), CLOSING_STAY);
        for (uint32_t p = 0; p < planes; p++) {
            const Bits plane = bits_first_column(source->nearest->planes[p]);
            event->planes[p] = bits_repeat(bits_column(gravity_to_cells(&gravity, plane), 0));
        }
    }
}

VEC_INLINE void puzzle_list_colors(Puzzle *puzzle, uint32_t planes) {
    puzzle->color_count = 0;
    for (Bits rest = puzzle->blocks; bits_any(rest);) {
        const Bits first = bits_first(rest);
        PuzzleColor entry = {rest, 0};
        for (uint32_t p = 0; p < planes; p++) {
            const bool is_set = bits_any(first & puzzle->planes[p]);
            entry.blocks &= is_set ? puzzle->planes[p] : ~puzzle->planes[p];
            entry.color |= (uint32_t)is_set << p;
        }
        puzzle->colors[puzzle->color_count++] = entry;
        rest ^= entry.blocks;
    }
}

/* The layers are by the number of blocks and events that are gone. */
VEC_INLINE uint32_t puzzle_depth(const Puzzle *puzzle) {
    const Timeline *sides = puzzle->band->sides;
    return bits_count(puzzle->blocks) + sides[SIDE_LEFT].count + sides[SIDE_RIGHT].count + 1;
}

VEC_INLINE void puzzle_read_incumbent(Puzzle *puzzle, const BandLine *line) {
    BandState state = puzzle->start = (BandState){puzzle->blocks, (Path)LAYERS_ZERO << 32};
    puzzle->start_layer = 0;
    memset(puzzle->incumbent, 0xFF, puzzle_depth(puzzle) * sizeof state);
    for (uint32_t i = 0, layer = 0; line != NULL && i < line->count; i++) {
        const bool *has_event = line->moves[i].has_event;
        const Bits blocks = bits_read(line->moves[i].blocks);
        state.blocks ^= blocks;
        state.path += path_of_events(has_event[SIDE_LEFT], has_event[SIDE_RIGHT]);
        layer += bits_count(blocks) + has_event[SIDE_LEFT] + has_event[SIDE_RIGHT];
        puzzle->incumbent[layer] = state;
        if (i + 1 == puzzle->band->settled) {
            puzzle->start = state;
            puzzle->start_layer = layer;
        }
    }
}

VEC_INLINE void puzzle_read(Puzzle *puzzle, const Band *band) {
    uint64_t blocks[BAND_MAX_COLUMNS];
    uint64_t singles[BAND_MAX_COLUMNS];
    uint64_t last[BAND_MAX_COLUMNS] = {0};
    uint64_t planes[KERNEL_MAX_PLANES][BAND_MAX_COLUMNS];
    puzzle->band = band;
    puzzle->kind = (PuzzleKind){.is_shaped = band->shaping.second != 0 || band->shaping.spare != 0};
    for (uint32_t x = 0; x < BAND_MAX_COLUMNS; x++) {
        const BandColumn *column = band->inside[x];
        blocks[x] = column->blocks;
        singles[x] = column->weight >= band->values.min_group ? column->blocks : 0;
        puzzle->kind.is_weighted |= column->weight > 1;
        for (uint32_t p = 0; p < band->planes; p++) {
            planes[p][x] = column->planes[p];
        }
    }
    for (uint32_t p = 0; p < band->planes; p++) {
        puzzle->planes[p] = bits_read(planes[p]);
    }
    last[band->columns - 1] = BITS_ALL_ROWS;
    puzzle->closing = band->closing;
    puzzle->last_column = bits_read(last);
    puzzle->blocks = bits_read(blocks);
    puzzle->singles = bits_read(singles);
    for (BandMask mask = 0; mask < BAND_MASKS; mask++) {
        puzzle->masks[mask] = bits_read(band->masks[mask]);
    }
    puzzle_read_side(puzzle, SIDE_LEFT, band->planes);
    puzzle_read_side(puzzle, SIDE_RIGHT, band->planes);
    puzzle_read_intervals(puzzle, band);
    puzzle_list_colors(puzzle, band->planes);
    puzzle_read_incumbent(puzzle, band->incumbent);
}

/* The value of the end of a game in which the band keeps these blocks, but for a constant. */
VEC_INLINE int32_t puzzle_ending(const Puzzle *puzzle, PuzzleKind kind, Bits blocks) {
    const Band *band = puzzle->band;
    const int32_t *color_left = band->values.color_left;
    int32_t value =
        band->values.blocks_left[band->left_outside[0] + puzzle_weigh(puzzle, kind, blocks)];
    for (uint32_t i = 0; i < puzzle->color_count; i++) {
        const uint32_t outside = band->left_outside[puzzle->colors[i].color];
        value +=
            color_left[outside + puzzle_weigh(puzzle, kind, blocks & puzzle->colors[i].blocks)];
    }
    return value;
}

#endif
