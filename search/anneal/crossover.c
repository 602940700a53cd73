#include "search/anneal/crossover.h"

#include <string.h>

void crossover_score(const ScoredGame *game, const BandValues *values, uint32_t columns) {
    const Script *script = game->script;
    Seam *seams = game->seams;
    const int32_t removed = columns > 1 ? values->blocks_left[1] - values->blocks_left[2] : 0;
    memset(seams, 0, (columns + 1) * sizeof *seams);
    for (const Piece *piece = script->pieces; piece < script->pieces + script->count; piece++) {
        Seam *seam = &seams[piece->x + 1];
        const bool is_second = piece->color == script->gathered[1];
        seam->rest += removed * piece->count;
        if (script->largest[piece->color].move == piece->move &&
            (is_second || piece->color == script->gathered[0])) {
            seam->gathered[is_second] = piece->count;
        } else {
            seam->rest += values->group[piece->size] / piece->size * piece->count;
        }
    }
    for (Seam *seam = seams + 1; seam <= seams + columns; seam++) {
        seam->rest += seam[-1].rest;
        for (uint32_t i = 0; i < BAND_GATHERED; i++) {
            seam->gathered[i] = (uint16_t)(seam->gathered[i] + seam[-1].gathered[i]);
        }
    }
}

int32_t crossover_estimate(const ScoredGame *left, const ScoredGame *right, uint32_t seam,
                           const BandValues *values, uint32_t columns) {
    const Seam *before = &left->seams[seam];
    const Seam *after = &right->seams[seam];
    const Seam *end = &right->seams[columns];
    int32_t value = before->rest + end->rest - after->rest;
    for (uint32_t i = 0; i < BAND_GATHERED; i++) {
        const uint32_t on_left = before->gathered[i];
        const uint32_t on_right = (uint32_t)end->gathered[i] - after->gathered[i];
        const bool joins = i == 0 || (script_plan(left->script) == script_plan(right->script) &&
                                      on_left > before[-1].gathered[i] &&
                                      after[1].gathered[i] > after->gathered[i]);
        value += joins ? values->group[on_left + on_right]
                       : values->group[on_left] + values->group[on_right];
    }
    return value;
}
