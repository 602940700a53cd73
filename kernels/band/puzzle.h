/* A band as a kernel reads it. Include it after Bits and a Gravity. */
#include <string.h>

#include "kernels/band/band.h"

#define BITS_BLOCKS bits_fill(bits_repeat(BITS_ALL_ROWS))

/* See BandEvent. Its rows are repeated, for bits_fill. */
typedef struct {
    Bits future;
    uint32_t to_come[BAND_GATHERED];
    int32_t bias;
    Stay stay;
    bool is_early;
    uint32_t size;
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
    uint32_t weights[BAND_MAX_COLUMNS];
    uint32_t color_count;
    PuzzleColor colors[BAND_MAX_COLUMNS * BITS_ROWS];
    Event events[SIDES][BAND_MAX_EVENTS + 1];
    Bits start;
    uint32_t start_layer;
    Bits incumbent[BAND_LAYERS]; /* the key of its state in each layer */
} Puzzle;

/* What the stages of a search are compiled for. */
typedef struct {
    uint32_t planes;
    bool is_weighted;
    bool leans;
} PuzzleKind;

VEC_INLINE Bits bits_read(const uint64_t columns[BAND_MAX_COLUMNS]) {
    return bits_of(columns[0], columns[1], columns[2]);
}

VEC_INLINE const Event *next_event(const Puzzle *puzzle, Bits key, Side side) {
    return &puzzle->events[side][key_events(key, side)];
}

VEC_INLINE uint32_t puzzle_weigh(const Puzzle *puzzle, PuzzleKind kind, Bits blocks) {
    if (!kind.is_weighted) {
        return bits_count(blocks);
    }
    return puzzle->weights[0] * word_count(bits_column(blocks, 0)) +
           puzzle->weights[1] * word_count(bits_column(blocks, 1)) +
           puzzle->weights[2] * word_count(bits_column(blocks, 2));
}

VEC_INLINE void puzzle_read_side(Puzzle *puzzle, Side side, uint32_t planes) {
    const Timeline *timeline = &puzzle->band->sides[side];
    for (uint32_t i = 0; i <= timeline->count; i++) {
        const BandEvent *source = &timeline->events[i];
        Event *event = &puzzle->events[side][i];
        event->future = bits_read(source->future);
        memcpy(event->to_come, source->to_come, sizeof event->to_come);
        event->bias = source->bias;
        event->stay = source->stay;
        event->is_early = source->is_early;
        event->size = source->size;
        event->cells = bits_repeat(source->cells);
        event->first_part = bits_repeat(source->part_count > 0 ? source->parts[0] : 0);
        const Gravity gravity = gravity_of(bits_of(source->blocks, 0, 0), false);
        for (uint32_t p = 0; p < planes; p++) {
            const Bits plane = bits_of(source->nearest->planes[p], 0, 0);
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
    Bits key = puzzle->start = puzzle->blocks;
    puzzle->start_layer = 0;
    memset(puzzle->incumbent, 0xFF, puzzle_depth(puzzle) * sizeof key);
    for (uint32_t i = 0, layer = 0; line != NULL && i < line->count; i++) {
        const bool *has_event = line->moves[i].has_event;
        const Bits blocks = bits_read(line->moves[i].blocks);
        key = (key ^ blocks) + key_of_events(has_event[SIDE_LEFT], has_event[SIDE_RIGHT]);
        layer += bits_count(blocks) + has_event[SIDE_LEFT] + has_event[SIDE_RIGHT];
        puzzle->incumbent[layer] = key;
        if (i + 1 == puzzle->band->settled) {
            puzzle->start = key;
            puzzle->start_layer = layer;
        }
    }
}

VEC_INLINE void puzzle_read(Puzzle *puzzle, const Band *band) {
    const BandColumn *const *inside = band->inside;
    uint64_t singles[BAND_MAX_COLUMNS];
    puzzle->band = band;
    puzzle->blocks = bits_of(inside[0]->blocks, inside[1]->blocks, inside[2]->blocks);
    for (uint32_t p = 0; p < band->planes; p++) {
        puzzle->planes[p] =
            bits_of(inside[0]->planes[p], inside[1]->planes[p], inside[2]->planes[p]);
    }
    for (uint32_t i = 0; i < BAND_MAX_COLUMNS; i++) {
        puzzle->weights[i] = inside[i]->weight;
        singles[i] = inside[i]->weight >= band->values.min_group ? inside[i]->blocks : 0;
    }
    puzzle->singles = bits_read(singles);
    puzzle->held = bits_read(band->held);
    puzzle->second = bits_read(band->second);
    puzzle->spare = bits_read(band->spare);
    for (uint32_t i = 0; i < BAND_GATHERED; i++) {
        puzzle->hoped[i] = bits_read(band->hoped[i]);
    }
    puzzle_read_side(puzzle, SIDE_LEFT, band->planes);
    puzzle_read_side(puzzle, SIDE_RIGHT, band->planes);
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
