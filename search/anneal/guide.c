#include "search/anneal/guide.h"

#include <string.h>

#include "base/numbers.h"

/* A walk through one game's moves, as far as they touch some of the band's columns or are events
 * on the sides that this game has. */
typedef struct {
    const Cut *cut;
    const Script *script;
    uint32_t first, end; /* those columns */
    uint32_t events[SIDES], played[SIDES];
    uint64_t blocks; /* that those columns still have */
    uint32_t layer, time;
} Walk;

static uint32_t walk_next_event(const Walk *walk, Side side) {
    return walk->played[side] < walk->events[side]
               ? walk->cut->events[side][walk->played[side]]->move
               : UINT32_MAX;
}

/* Notes a move of the game, which takes these blocks. An event's notes are on itself alone, until
 * guide_timeline sums them up. */
static void walk_note(Walk *walk, Band *band, uint32_t move, uint64_t blocks) {
    const Script *script = walk->script;
    const uint32_t time = blocks != 0 ? 1U << walk->time : 0;
    bool is_largest = false;
    for (uint32_t i = 0; i < BAND_GATHERED; i++) {
        const uint32_t gathered = walk->cut->scripts[SIDE_LEFT]->gathered[i];
        if (gathered != 0 && script->largest[gathered].move == move) {
            band->hoped[i] |= blocks;
            is_largest = true;
        }
    }
    const bool spans =
        walk_next_event(walk, SIDE_LEFT) == move && walk_next_event(walk, SIDE_RIGHT) == move;
    for (Side side = SIDE_LEFT; side < SIDES; side++) {
        if (walk_next_event(walk, side) == move) {
            const uint32_t size = walk->cut->events[side][walk->played[side]]->size;
            BandEvent *event = &band->sides[side].events[walk->played[side]++];
            event->future = blocks;
            event->times = time;
            event->bias = is_largest ? 0 : band->values.group[size] / (1 + spans);
            walk->layer++;
        }
    }
    walk->blocks ^= blocks;
    walk->time += blocks != 0 && walk->time + 1 < BAND_TIMES;
    band->incumbent[walk->layer] = walk->blocks +
                                   walk->played[SIDE_LEFT] * band_event_key(SIDE_LEFT) +
                                   walk->played[SIDE_RIGHT] * band_event_key(SIDE_RIGHT);
}

static void walk_through(Walk *walk, Band *band) {
    const Script *script = walk->script;
    const Piece *pieces[BAND_MAX_COLUMNS * BAND_ROWS + 1];
    uint32_t count = 0;
    for (const Piece *piece = script->pieces; piece < script->pieces + script->count; piece++) {
        pieces[count] = piece;
        count += piece->x - walk->first < walk->end - walk->first;
    }
    walk->blocks = band->of_color[0] & UINT64_MAX << BAND_ROWS * (walk->first - walk->cut->first) &
                   ~(UINT64_MAX << BAND_ROWS * (walk->end - walk->cut->first));
    for (uint32_t i = 0;;) {
        const uint32_t event =
            MIN(walk_next_event(walk, SIDE_LEFT), walk_next_event(walk, SIDE_RIGHT));
        const uint32_t move = i < count ? MIN(event, pieces[i]->move) : event;
        if (move == UINT32_MAX) {
            return;
        }
        uint64_t blocks = 0;
        for (; i < count && pieces[i]->move == move; i++) {
            const uint32_t shift = BAND_ROWS * (pieces[i]->x - walk->cut->first);
            blocks |= (uint64_t)pieces[i]->blocks << shift;
            walk->layer += pieces[i]->count;
            for (uint32_t rows = pieces[i]->blocks; rows != 0; rows &= rows - 1) {
                band->time_of[shift + band_count_rows(~rows & (rows - 1))] = (uint8_t)walk->time;
            }
        }
        walk_note(walk, band, move, blocks);
    }
}

/* Turns the notes on each event into sums over those that are played and those to come. */
static void guide_timeline(Timeline *timeline, const Script *script, const Parameters *parameters) {
    BandEvent *events = timeline->events;
    for (uint32_t i = timeline->count; i-- > 0;) {
        events[i].future |= events[i + 1].future;
        events[i].times |= events[i + 1].times;
        events[i].bias = events[i].bias * parameters->anneal_rank_expected / 100 +
                         events[i + 1].bias - parameters->anneal_rank_event * SCORING_POINT;
        for (uint32_t g = 0; g < BAND_GATHERED; g++) {
            const uint32_t size = events[i].color == script->gathered[g] ? events[i].size : 0;
            events[i].to_come[g] = MAX(size, events[i + 1].to_come[g]);
        }
    }
    const uint32_t all_times = (uint32_t)events[0].times;
    for (uint32_t i = 0; i <= timeline->count; i++) {
        const uint32_t unplayed = (uint32_t)events[i].times;
        events[i].times = band_times(all_times ^ unplayed, unplayed);
    }
}

/* In a crossover the columns follow different games, whose times cannot be compared. */
static BandWeights guide_weights(const Parameters *parameters, bool is_crossover) {
    return (BandWeights){.stolen = parameters->anneal_rank_stolen * SCORING_POINT,
                         .columns =
                             is_crossover ? 0 : parameters->anneal_rank_columns * SCORING_POINT,
                         .edge = parameters->anneal_rank_edge * SCORING_POINT,
                         .pair = parameters->anneal_rank_pair * SCORING_POINT,
                         .lone = parameters->anneal_rank_lone * SCORING_POINT,
                         .low = parameters->anneal_rank_low * SCORING_POINT,
                         .outer = parameters->anneal_rank_outer * SCORING_POINT,
                         .gap = parameters->anneal_rank_gap * SCORING_POINT,
                         .lone_second = parameters->anneal_rank_lone_second * SCORING_POINT,
                         .window = parameters->anneal_window * SCORING_POINT};
}

/* Each bit is set with a chance of so many sixteenths. */
static uint64_t random_mask(Rng *rng, int32_t sixteenths) {
    uint64_t mask = 0;
    for (uint32_t bit = 0; bit < 4; bit++) {
        mask = (sixteenths >> bit & 1) != 0 ? mask | rng_next(rng) : mask & rng_next(rng);
    }
    return sixteenths >= 16 ? UINT64_MAX : mask;
}

void guide_band(const Cut *cut, const Parameters *parameters, Rng *rng, Band *band) {
    const Script *left = cut->scripts[SIDE_LEFT];
    const Script *right = cut->scripts[SIDE_RIGHT];
    const uint32_t events[SIDES] = {band->sides[SIDE_LEFT].count, band->sides[SIDE_RIGHT].count};
    memset(band->hoped, 0, sizeof band->hoped);
    memset(band->time_of, BAND_TIMES - 1, sizeof band->time_of);
    memset(band->incumbent, 0xFF, sizeof band->incumbent);
    if (left == right) {
        walk_through(&(Walk){cut, left, cut->first, cut->end, .events = {events[0], events[1]}},
                     band);
    } else {
        const uint32_t middle = cut->first + (band->columns + rng_below(rng, 2)) / 2;
        walk_through(&(Walk){cut, left, cut->first, middle, .events = {events[0], 0}}, band);
        walk_through(&(Walk){cut, right, middle, cut->end, .events = {0, events[1]}}, band);
        memset(band->incumbent, 0xFF, sizeof band->incumbent);
    }
    for (Side side = SIDE_LEFT; side < SIDES; side++) {
        guide_timeline(&band->sides[side], left, parameters);
    }
    band->second = left->gathered[1] != 0 ? band->of_color[left->gathered[1]] : 0;
    band->weights = guide_weights(parameters, left != right);

    /* A first group that reaches beyond the band goes only as an event. */
    const bool is_outside =
        (band->sides[SIDE_LEFT].events[0].future | band->sides[SIDE_RIGHT].events[0].future) &
        band->hoped[0];
    band->held = is_outside ? band->hoped[0] : 0;
    band->spare = band->of_color[0];
    for (uint32_t i = 0; i < BAND_GATHERED; i++) {
        const uint64_t blocks = left->gathered[i] != 0 ? band->of_color[left->gathered[i]] : 0;
        const int32_t hope =
            i == 0 ? parameters->anneal_hope_first : parameters->anneal_hope_second;
        band->hoped[i] |= blocks & random_mask(rng, hope);
        band->spare &= ~blocks;
    }
}
