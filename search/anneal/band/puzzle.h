/* A band as a kernel reads it. Include it after Bits and a Gravity. */
#include <string.h>

#include "search/anneal/band/layers.h"

/* A Stay as a bit for each time, or for each few times of a long line. */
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

typedef struct {
    const Band *band;
    Bits blocks, planes[KERNEL_MAX_PLANES];
    Bits held, hoped[BAND_GATHERED], second, spare;
    Bits singles; /* blocks that are a legal move alone */
    Closing closing;
    Bits last_column; /* if columns stay */
    bool is_weighted;
    uint32_t color_count;
    PuzzleColor colors[BITS_COLUMNS * BITS_ROWS];
    Event events[SIDES][BAND_MAX_EVENTS + 1];
    ColumnTimes stays[BITS_COLUMNS][BITS_ROWS + 1];
    State start;
    uint32_t start_layer;
    State incumbent[BAND_LAYERS]; /* its state in each layer */
} Puzzle;

/* What the stages of a search are compiled for. */
typedef struct {
    uint32_t planes;
    bool is_weighted;
    bool leans;
} PuzzleKind;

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

VEC_INLINE Times times_of(const Band *band, Stay stay) {
    const uint32_t shift = band->moves / 64;
    const uint32_t to = MIN((uint32_t)stay.to >> shift, 63);
    return stay.from <= stay.to
               ? (UINT64_C(2) << to) - (UINT64_C(1) << MIN((uint32_t)stay.from >> shift, 63))
               : 0;
}

VEC_INLINE void puzzle_read_stays(Puzzle *puzzle, const Band *band) {
    for (uint32_t x = 0; x < MAX(band->columns, 2); x++) {
        for (uint32_t height = 0; height <= word_count(band->inside[x]->blocks); height++) {
            const ColumnStay *known = &band->stays[x][height];
            puzzle->stays[x][height] = (ColumnTimes){known->blocks, times_of(band, known->stay)};
        }
    }
}

VEC_INLINE void puzzle_read_side(Puzzle *puzzle, Side side, uint32_t planes) {
    const Timeline *timeline = &puzzle->band->sides[side];
    for (uint32_t i = 0; i <= timeline->count; i++) {
        const BandEvent *source = &timeline->events[i];
        Event *event = &puzzle->events[side][i];
        event->future = bits_read(source->future);
        memcpy(event->to_come, source->to_come, sizeof event->to_come);
        event->bias = source->bias;
        event->times = times_of(puzzle->band, source->stay);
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
    State state = puzzle->start = (State){puzzle->blocks, (Path)LAYERS_ZERO << 32};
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
    puzzle->is_weighted = false;
    for (uint32_t x = 0; x < BAND_MAX_COLUMNS; x++) {
        const BandColumn *column = band->inside[x];
        blocks[x] = column->blocks;
        singles[x] = column->weight >= band->values.min_group ? column->blocks : 0;
        puzzle->is_weighted |= column->weight > 1;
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
    puzzle->held = bits_read(band->held);
    puzzle->second = bits_read(band->second);
    puzzle->spare = bits_read(band->spare);
    for (uint32_t i = 0; i < BAND_GATHERED; i++) {
        puzzle->hoped[i] = bits_read(band->hoped[i]);
    }
    puzzle_read_side(puzzle, SIDE_LEFT, band->planes);
    puzzle_read_side(puzzle, SIDE_RIGHT, band->planes);
    puzzle_read_stays(puzzle, band);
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
