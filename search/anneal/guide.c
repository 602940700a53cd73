#include "search/anneal/guide.h"

#include <string.h>

#include "base/numbers.h"

enum { GUIDE_LEAST_GATHERED = 7 }; /* blocks in a group that counts as a region's largest */

/* The colors that a band's solve gathers, and the moves of one line that do so. */
typedef struct {
    uint8_t colors[BAND_GATHERED];
    const BandMove *moves[BAND_GATHERED];
} Aims;

/* `played` counts the events of each side, with this move's. */
static uint8_t move_color(const Band *band, const BandMove *move, const uint32_t played[SIDES]) {
    for (uint32_t x = 0; x < band->columns; x++) {
        if (move->blocks[x] != 0) {
            return band_color(band->inside[x], band->planes, move->blocks[x]);
        }
    }
    const Side side = move->has_event[SIDE_LEFT] ? SIDE_LEFT : SIDE_RIGHT;
    return band->sides[side].events[played[side] - 1].color;
}

/* On a wide board, each region has a second color of its own. */
static Aims guide_aims(const Guide *guide, const Band *band, const BandLine *line) {
    const Gathered *gathered = &guide->gathered;
    Aims aims = {.colors = {gathered->colors[0], gathered->colors[1]}};
    if (gathered->colors[0] == 0) {
        return aims;
    }
    const bool is_local = guide->line_count == 1 && guide->shaping.second <= 0;
    uint32_t played[SIDES] = {0, 0};
    uint32_t sizes[BAND_GATHERED];
    for (uint32_t i = 0; i < BAND_GATHERED; i++) {
        sizes[i] = MIN(gathered->sizes[i] / 2, GUIDE_LEAST_GATHERED);
    }
    for (const BandMove *move = line->moves; move < line->moves + line->count; move++) {
        const uint32_t size = band_move_size(band, move, played);
        if (size > MIN(sizes[0], sizes[1])) {
            const uint8_t color = move_color(band, move, played);
            const uint32_t rank = color != gathered->colors[0];
            if (size > sizes[rank] && (color == gathered->colors[rank] || is_local)) {
                sizes[rank] = size;
                aims.colors[rank] = color;
                aims.moves[rank] = move;
            }
        }
    }
    return aims;
}

/* Notes on each of a side's events which blocks the band's outer column has while the side waits
 * for it. An event that takes no block of the band may come at any time. */
static void guide_column(Band *band, Side side, const BandLine *line) {
    const uint32_t x = band_outer_column(band, side);
    BandEvent *first = band->sides[side].events; /* that waits since the last event that took any */
    BandEvent *end = first + 1;
    uint64_t most = band->inside[x]->blocks;
    uint64_t now = most;
    for (const BandMove *move = line->moves; move <= line->moves + line->count; move++) {
        const bool is_over = move == line->moves + line->count;
        if (is_over || (move->has_event[side] && move->size > 0)) {
            for (; first < end; first++) {
                first->most = most;
                first->least = now;
            }
            most = is_over ? 0 : now ^ move->blocks[x];
        }
        if (!is_over) {
            now ^= move->blocks[x];
            end += move->has_event[side];
        }
    }
}

/* Notes on each of a side's events what the line does with it and with those that follow. */
static void guide_timeline(const Guide *guide, Band *band, Side side, const BandLine *line,
                           const Aims *aims) {
    const Parameters *parameters = guide->parameters;
    Timeline *timeline = &band->sides[side];
    BandEvent *event = &timeline->events[timeline->count];
    event->is_early = false;
    for (uint32_t i = line->count; i-- > 0;) {
        const BandMove *move = &line->moves[i];
        if (!move->has_event[side]) {
            continue;
        }
        const BandEvent *next = event--;
        const bool spans = move->has_event[SIDE_LEFT] && move->has_event[SIDE_RIGHT];
        const bool is_largest = move == aims->moves[0] || move == aims->moves[1];
        const int32_t value = is_largest ? 0 : band->values.group[event->size] / (1 + spans);
        event->bias = (int32_t)((int64_t)value * parameters->anneal_rank_expected / 100) +
                      next->bias - parameters->anneal_rank_event * BAND_POINT -
                      band->move_price / (1 + spans);
        event->is_early = next->is_early || move == aims->moves[0];
        for (uint32_t x = 0; x < BAND_MAX_COLUMNS; x++) {
            event->future[x] = move->blocks[x] | next->future[x];
        }
        for (uint32_t g = 0; g < BAND_GATHERED; g++) {
            const uint32_t size = event->color == aims->colors[g] ? event->size : 0;
            event->to_come[g] = MAX(size, next->to_come[g]);
        }
    }
}

/* Each bit is set with a chance of so many sixteenths. */
static uint64_t random_mask(Rng *rng, int32_t sixteenths) {
    uint64_t mask = 0;
    for (uint32_t bit = 0; bit < 4; bit++) {
        mask = (sixteenths >> bit & 1) != 0 ? mask | rng_next(rng) : mask & rng_next(rng);
    }
    return sixteenths >= 16 ? UINT64_MAX : mask;
}

static void guide_colors(const Guide *guide, Band *band, const Aims *aims) {
    /* A first group that reaches beyond the band goes only as an event. */
    uint64_t outside = 0;
    for (uint32_t x = 0; x < BAND_MAX_COLUMNS; x++) {
        outside |= band->masks[MASK_JOINING][x] & (band->sides[SIDE_LEFT].events[0].future[x] |
                                                   band->sides[SIDE_RIGHT].events[0].future[x]);
    }
    for (uint32_t x = 0; x < BAND_MAX_COLUMNS; x++) {
        band->masks[MASK_HELD][x] = outside != 0 ? band->masks[MASK_JOINING][x] : 0;
        const BandColumn *column = band->inside[x];
        const uint64_t first = band_of_color(column, band->planes, aims->colors[0]);
        band->masks[MASK_SECOND][x] = band_of_color(column, band->planes, aims->colors[1]);
        band->masks[MASK_SPARE][x] = column->blocks & ~first & ~band->masks[MASK_SECOND][x];
        band->masks[MASK_JOINING][x] |=
            first & random_mask(guide->rng, guide->parameters->anneal_joining);
    }
}

static int32_t count_among(const uint64_t blocks[BAND_MAX_COLUMNS],
                           const uint64_t others[BAND_MAX_COLUMNS]) {
    uint32_t count = 0;
    for (uint32_t x = 0; x < BAND_MAX_COLUMNS; x++) {
        count += count_ones(blocks[x] & others[x]);
    }
    return (int32_t)count;
}

int32_t guide_shaping_cost(const Band *band, const BandLine *line, BandShaping shaping) {
    const BandEvent *left = band->sides[SIDE_LEFT].events;
    const BandEvent *right = band->sides[SIDE_RIGHT].events;
    if ((shaping.spare == 0 && shaping.second == 0) || (!left->is_early && !right->is_early)) {
        return 0;
    }
    int32_t cost = shaping.spare * count_among(band->masks[MASK_SPARE], band->masks[MASK_SPARE]);
    for (const BandMove *move = line->moves; left->is_early || right->is_early; move++) {
        cost += shaping.second * count_among(band->masks[MASK_SECOND], move->blocks) -
                shaping.spare * count_among(band->masks[MASK_SPARE], move->blocks);
        left += move->has_event[SIDE_LEFT];
        right += move->has_event[SIDE_RIGHT];
    }
    return cost;
}

/* The game's first moves seldom change, so a solve may spend its width on the later ones. That is
 * worth 3% at 30 rows and 1 s. */
static void guide_by_incumbent(const Guide *guide, Band *band) {
    const uint32_t most = (uint32_t)guide->parameters->anneal_settled;
    band->incumbent = guide->lines;
    band->settled = most > 0 ? guide->lines->count * rng_below(guide->rng, most) / 100 : 0;
    band->shaping = guide->shaping;
    band->shaping.refund =
        guide_shaping_cost(band, guide->lines, (BandShaping){.spare = guide->shaping.spare});
}

void guide_band(const Guide *guide, Band *band) {
    const bool is_crossover = guide->line_count > 1;
    Aims aims = {.colors = {0}};
    memset(band->masks, 0, sizeof band->masks);
    for (uint32_t i = 0; i < guide->line_count; i++) {
        const BandLine *line = &guide->lines[i];
        aims = guide_aims(guide, band, line);
        for (Side side = SIDE_LEFT; side < SIDES; side++) {
            if (!is_crossover || side == i) {
                guide_column(band, side, line);
                guide_timeline(guide, band, side, line, &aims);
            }
        }
        for (uint32_t g = 0; g < BAND_GATHERED; g++) {
            for (uint32_t x = 0; x < BAND_MAX_COLUMNS && aims.moves[g] != NULL; x++) {
                band->masks[MASK_JOINING + g][x] |= aims.moves[g]->blocks[x];
            }
        }
    }
    guide_colors(guide, band, &aims);
    memcpy(band->gathered, aims.colors, sizeof band->gathered);
    band->parameters = guide->parameters;
    band->incumbent = NULL;
    band->settled = 0;
    band->shaping = (BandShaping){0};
    if (!is_crossover) {
        guide_by_incumbent(guide, band);
    }
}
