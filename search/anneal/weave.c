/* One game from a line through a band and the two sides. They meet only through the band, so each
 * side's moves can wait until the line plays that side's next event. */
#include <assert.h>

#include "search/anneal/cut.h"

typedef struct {
    const Cut *cut;
    const Piece *next[SIDES]; /* in each side's script */
    uint32_t played[SIDES];   /* events */
    Piece *out;
} Weave;

/* Copies a side's own pieces from its next one up to `end`. */
static void weave_copy(Weave *weave, Side side, const Piece *end) {
    const uint32_t first = side == SIDE_LEFT ? 0 : weave->cut->end;
    const uint32_t count = side == SIDE_LEFT ? weave->cut->first : FIELD_MAX_SIDE;
    Piece *out = weave->out;
    for (const Piece *piece = weave->next[side]; piece < end; piece++) {
        *out = *piece;
        out += piece->x - first < count;
    }
    weave->out = out;
    weave->next[side] = end;
}

/* Plays a side's moves up to its next event, and returns the end of that event's pieces. */
static const Piece *weave_catch_up(Weave *weave, Side side) {
    const Script *script = weave->cut->scripts[side];
    const Piece *start = weave->cut->events[side][weave->played[side]++];
    const Piece *end = start + 1;
    while (start->before != 0) {
        start--;
    }
    while (end < script->pieces + script->count && end->before != 0) {
        end++;
    }
    weave_copy(weave, side, start);
    return end;
}

static void weave_band(Weave *weave, const Band *band, const BandMove *move) {
    uint8_t color = 0;
    for (uint32_t p = 0; p < BAND_PLANES; p++) {
        color |= (uint8_t)(((move->blocks & band->planes[p]) != 0) << p);
    }
    for (uint32_t i = 0; i < band->columns; i++) {
        const uint32_t shift = BAND_ROWS * i;
        *weave->out = (Piece){.x = (uint16_t)(weave->cut->first + i),
                              .blocks = (uint16_t)(move->blocks >> shift),
                              .cells = (uint16_t)(move->cells >> shift),
                              .planes = {(uint16_t)(move->planes[0] >> shift),
                                         (uint16_t)(move->planes[1] >> shift),
                                         (uint16_t)(move->planes[2] >> shift)},
                              .color = color,
                              .count = band_count_rows((uint16_t)(move->blocks >> shift))};
        weave->out += weave->out->count > 0;
    }
}

static void weave_move(Weave *weave, const Band *band, const BandMove *move) {
    const Piece *ends[SIDES];
    for (Side side = SIDE_LEFT; side < SIDES; side++) {
        ends[side] = move->has_event[side] ? weave_catch_up(weave, side) : weave->next[side];
    }
    Piece *first = weave->out;
    weave_copy(weave, SIDE_LEFT, ends[SIDE_LEFT]);
    weave_band(weave, band, move);
    weave_copy(weave, SIDE_RIGHT, ends[SIDE_RIGHT]);
    uint16_t size = 0;
    for (Piece *piece = first; piece < weave->out; piece++) {
        piece->before = size;
        size = (uint16_t)(size + piece->count);
    }
    for (Piece *piece = first; piece < weave->out; piece++) {
        piece->size = size;
    }
}

void cut_weave(const Cut *cut, const Band *band, const BandLine *line, Script *script) {
    Weave weave = {.cut = cut,
                   .next = {cut->scripts[SIDE_LEFT]->pieces, cut->scripts[SIDE_RIGHT]->pieces},
                   .out = script->pieces};
    for (uint32_t i = 0; i < line->count; i++) {
        weave_move(&weave, band, &line->moves[i]);
    }
    for (Side side = SIDE_LEFT; side < SIDES; side++) {
        assert(weave.played[side] == band->sides[side].count);
        weave_copy(&weave, side, cut->scripts[side]->pieces + cut->scripts[side]->count);
    }
    script->count = (uint32_t)(weave.out - script->pieces);
}
