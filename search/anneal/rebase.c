#include "search/anneal/rebase.h"

#include "base/rng.h"

static uint64_t fingerprint(const Cut *cut, const Band *band, Side side, uint32_t event) {
    return rng_mix(cut->nearest[side][event].column) + band->sides[side].events[event].blocks;
}

void rebase_remember(Fingerprints *seen, const Cut *cut, const Band *band) {
    for (Side side = SIDE_LEFT; side < SIDES; side++) {
        for (uint32_t event = 0; event <= band->sides[side].count; event++) {
            seen->of[side][event] = fingerprint(cut, band, side, event);
        }
    }
}

/* The cells of one column that are joined to any of `seeds`. In a side's column, that is by the
 * event's parts. */
static uint64_t cells_joined(uint64_t cells, const BandEvent *event, uint64_t seeds) {
    uint64_t joined = runs_with(cells, seeds);
    for (uint32_t i = 0; event != NULL && i < event->part_count; i++) {
        joined |= (event->parts[i] & seeds) != 0 ? event->parts[i] : 0;
    }
    return joined;
}

/* An event is NULL if the move has none on that side. */
static bool move_is_one_group(const BandMove *move, const BandEvent *left, const BandEvent *right) {
    uint64_t cells[BAND_MAX_COLUMNS + SIDES] = {left != NULL ? left->cells : 0};
    uint32_t last = 1;
    for (uint32_t x = 0; x < BAND_MAX_COLUMNS; x++) {
        cells[last] = move->cells[x];
        last += move->cells[x] != 0;
    }
    cells[last] = right != NULL ? right->cells : 0;
    const uint32_t first = left != NULL ? 0 : 1;
    uint64_t joined[BAND_MAX_COLUMNS + 2 * SIDES] = {0}; /* of the column before */
    joined[first + 1] = cells[first] & -cells[first];
    bool is_whole = false;
    for (bool has_grown = true; has_grown && !is_whole;) {
        has_grown = false;
        is_whole = true;
        for (uint32_t x = 0; x <= last; x++) {
            const BandEvent *event = x == 0 ? left : x == last ? right : NULL;
            const uint64_t now =
                cells_joined(cells[x], event, joined[x] | joined[x + 1] | joined[x + 2]);
            has_grown |= now != joined[x + 1];
            is_whole &= now == cells[x];
            joined[x + 1] = now;
        }
    }
    return is_whole;
}

uint32_t rebase_line(const Fingerprints *seen, const Cut *cut, const Band *band,
                     const BandLine *line, BandLine *copy) {
    uint32_t played[SIDES] = {0, 0};
    uint32_t kept = 0;
    for (; kept < line->count; kept++) {
        const BandMove *move = &line->moves[kept];
        const BandEvent *events[SIDES];
        bool is_same = true;
        for (Side side = SIDE_LEFT; side < SIDES; side++) {
            const uint32_t next = played[side] + move->has_event[side];
            events[side] = move->has_event[side] ? &band->sides[side].events[played[side]] : NULL;
            for (uint32_t event = played[side]; event <= next; event++) {
                is_same = is_same && event <= band->sides[side].count &&
                          seen->of[side][event] == fingerprint(cut, band, side, event);
            }
        }
        if (!is_same || !move_is_one_group(move, events[SIDE_LEFT], events[SIDE_RIGHT])) {
            break;
        }
        band_move_size(band, move, played);
        copy->moves[kept] = *move;
    }
    copy->count = kept;
    for (Side side = SIDE_LEFT; side < SIDES; side++) {
        for (; played[side] < band->sides[side].count; played[side]++) {
            copy->moves[copy->count++] =
                (BandMove){.has_event = {side == SIDE_LEFT, side == SIDE_RIGHT}};
        }
    }
    return kept;
}
