/* A band as a kernel reads it. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_PUZZLE_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_PUZZLE_INC_H

#include "search/anneal/band/gravity.inc.h"
#include "search/anneal/band/state.inc.h"

/* The words of an event: see BandEvent. They are read in pairs. Rows stand in every column. */
enum {
    EVENT_FIXED, /* the outer column's blocks that are as the incumbent has them, */
    EVENT_KEPT,  /* and those of them that are there */
    EVENT_SUMS,  /* the bias in the high half, and `to_come` for each color in 16 bits */
    EVENT_FUTURE,
    EVENT_CELLS = EVENT_FUTURE + BAND_TALL_COLUMNS,
    EVENT_FIRST_PART,
    EVENT_PLANES, /* of the nearest column, after gravity */
    EVENT_WORDS = EVENT_PLANES + KERNEL_MAX_PLANES,
};

typedef struct {
    Bits blocks;
    uint32_t color;
} PuzzleColor;

typedef struct {
    uint64_t events[SIDES][BAND_MAX_EVENTS + 1][EVENT_WORDS];
    uint32_t sizes[SIDES][BAND_MAX_EVENTS + 1];
    uint32_t early[SIDES]; /* so many events come before the shaping ends; 0 if there is none */
    Batch masks[BAND_MASKS];
    Quad gathered[KERNEL_MAX_PLANES][BAND_GATHERED]; /* all ones where that color has the plane */
    Quad singles;      /* all ones if some block is a legal move alone */
    Batch last_column; /* while none has closed */
    const Band *band;
    Bits blocks, planes[KERNEL_MAX_PLANES];
    bool is_weighted, closes;
    uint32_t color_count;
    PuzzleColor colors[BITS_COLUMNS * BITS_ROWS];
    BandState start;
    uint32_t start_layer;
    BandState incumbent[BAND_LAYERS]; /* its state in each layer */
} Puzzle;

/* The next event on this side, for each of four paths. */
VEC_INLINE void puzzle_events(const Puzzle *puzzle, const Path *paths, Side side,
                              const uint64_t *events[QUAD]) {
    EACH_LANE(lane) {
        events[lane] = puzzle->events[side][path_events(paths[lane], side)];
    }
}

VEC_INLINE uint32_t puzzle_weigh_columns(const Puzzle *puzzle, Bits blocks) {
    uint32_t weight = 0;
    UNROLLED for (uint32_t x = 0; x < BITS_COLUMNS; x++) {
        weight += puzzle->band->inside[x]->weight * word_count(bits_column(blocks, x));
    }
    return weight;
}

/* What these blocks count for. `is_weighted` is the puzzle's. */
VEC_INLINE uint32_t puzzle_weigh(const Puzzle *puzzle, bool is_weighted, Bits blocks) {
    return is_weighted ? puzzle_weigh_columns(puzzle, blocks) : bits_count(blocks);
}

VEC_APART void puzzle_read_side(Puzzle *puzzle, Side side) {
    const Band *band = puzzle->band;
    const Timeline *timeline = &band->sides[side];
    const uint32_t shift = bits_shift_of(band_outer_column(band, side));
    const bool is_shaped = band->shaping.second != 0 || band->shaping.spare != 0;
    puzzle->early[side] = 0;
    for (uint32_t i = 0; i <= timeline->count; i++) {
        const BandEvent *source = &timeline->events[i];
        const Bits future = bits_read(source->future);
        uint64_t *event = puzzle->events[side][i];
        event[EVENT_FIXED] = (~(source->most ^ source->least) & BITS_ALL_ROWS) << shift;
        event[EVENT_KEPT] = source->least << shift;
        event[EVENT_SUMS] =
            (uint64_t)source->bias << 32 | source->to_come[1] << 16 | source->to_come[0];
        memcpy(event + EVENT_FUTURE, &future, sizeof future);
        event[EVENT_CELLS] = source->cells * BITS_FLOOR;
        event[EVENT_FIRST_PART] = source->part_count > 0 ? source->parts[0] * BITS_FLOOR : 0;
        for (uint32_t p = 0; p < band->planes; p++) {
            event[EVENT_PLANES + p] =
                column_settle(source->blocks, source->nearest->planes[p]) * BITS_FLOOR;
        }
        puzzle->sizes[side][i] = source->size;
        puzzle->early[side] += is_shaped && source->is_early;
    }
}

VEC_INLINE void puzzle_list_colors(Puzzle *puzzle) {
    const Band *band = puzzle->band;
    uint64_t listed[BAND_MAX_COLUMNS] = {0};
    puzzle->color_count = 0;
    for (uint32_t first = 0; first < band->columns; first++) {
        for (uint64_t rest; (rest = band->inside[first]->blocks & ~listed[first]) != 0;) {
            const uint8_t color = band_color(band->inside[first], band->planes, rest);
            uint64_t blocks[BAND_MAX_COLUMNS];
            for (uint32_t x = 0; x < BAND_MAX_COLUMNS; x++) {
                listed[x] |= blocks[x] = band_of_color(band->inside[x], band->planes, color);
            }
            puzzle->colors[puzzle->color_count++] = (PuzzleColor){bits_read(blocks), color};
        }
    }
}

/* The layers are by the number of blocks and events that are gone. */
VEC_INLINE uint32_t puzzle_depth(const Puzzle *puzzle) {
    const Timeline *sides = puzzle->band->sides;
    return bits_count(puzzle->blocks) + sides[SIDE_LEFT].count + sides[SIDE_RIGHT].count + 1;
}

VEC_INLINE void puzzle_read_incumbent(Puzzle *puzzle, const BandLine *line) {
    BandState state = puzzle->start =
        (BandState){puzzle->blocks, (Path)PATH_ZERO << PATH_VALUE_SHIFT};
    puzzle->start_layer = 0;
    memset(puzzle->incumbent, 0xFF, puzzle_depth(puzzle) * sizeof state);
    for (uint32_t i = 0, layer = 0; line != NULL && i < line->count; i++) {
        const bool *has_event = line->moves[i].has_event;
        const Bits blocks = bits_read(line->moves[i].blocks);
        state.blocks = bits_without(state.blocks, blocks);
        state.path += path_of_events(has_event[SIDE_LEFT], has_event[SIDE_RIGHT]);
        layer += bits_count(blocks) + has_event[SIDE_LEFT] + has_event[SIDE_RIGHT];
        puzzle->incumbent[layer] = state;
        if (i + 1 == puzzle->band->settled) {
            puzzle->start = state;
            puzzle->start_layer = layer;
        }
    }
}

VEC_APART void batch_read(Batch batch, const uint64_t columns[BAND_MAX_COLUMNS]) {
    const Bits bits = bits_read(columns);
    EACH_WORD(w) {
        batch[w] = (Quad){0} + bits.words[w];
    }
}

VEC_APART void puzzle_read(Puzzle *puzzle, const Band *band) {
    uint64_t columns[BAND_MAX_COLUMNS] = {0};
    bool has_singles = false;
    columns[band->columns - 1] = BITS_ALL_ROWS;
    batch_read(puzzle->last_column, columns);
    puzzle->band = band;
    puzzle->closes = closing_shifts(band->closing, false, true);
    puzzle->is_weighted = false;
    for (uint32_t x = 0; x < BAND_MAX_COLUMNS; x++) {
        columns[x] = band->inside[x]->blocks;
        has_singles |= band->inside[x]->weight >= band->values.min_group;
        puzzle->is_weighted |= band->inside[x]->weight > 1;
    }
    puzzle->blocks = bits_read(columns);
    puzzle->singles = (Quad){0} - (uint64_t)has_singles;
    for (uint32_t p = 0; p < band->planes; p++) {
        for (uint32_t x = 0; x < BAND_MAX_COLUMNS; x++) {
            columns[x] = band->inside[x]->planes[p];
        }
        puzzle->planes[p] = bits_read(columns);
        for (uint32_t g = 0; g < BAND_GATHERED; g++) {
            puzzle->gathered[p][g] = (Quad){0} - (uint64_t)(band->gathered[g] >> p & 1);
        }
    }
    for (BandMask mask = 0; mask < BAND_MASKS; mask++) {
        batch_read(puzzle->masks[mask], band->masks[mask]);
    }
    puzzle_read_side(puzzle, SIDE_LEFT);
    puzzle_read_side(puzzle, SIDE_RIGHT);
    puzzle_list_colors(puzzle);
    puzzle_read_incumbent(puzzle, band->incumbent);
}

/* The value of the end of a game in which the band keeps these blocks, but for a constant. */
VEC_APART int32_t puzzle_ending(const Puzzle *puzzle, Bits blocks) {
    const Band *band = puzzle->band;
    const bool is_weighted = puzzle->is_weighted;
    int32_t value =
        band->values.blocks_left[band->left_outside[0] + puzzle_weigh(puzzle, is_weighted, blocks)];
    for (uint32_t i = 0; i < puzzle->color_count; i++) {
        const PuzzleColor *color = &puzzle->colors[i];
        const uint32_t inside = puzzle_weigh(puzzle, is_weighted, bits_and(blocks, color->blocks));
        value += band->values.color_left[band->left_outside[color->color] + inside];
    }
    return value;
}

#endif
