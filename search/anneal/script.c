#include "search/anneal/script.h"

#include <string.h>

#include "base/numbers.h"

size_t script_bytes(const Field *field) {
    /* A weave writes one piece more than it keeps. */
    return (sizeof(Script) + (field->blocks + 1) * sizeof(Piece) + 63) / 64 * 64;
}

void script_copy(Script *script, const Script *source) {
    memcpy(script, source, sizeof *source + source->count * sizeof(Piece));
}

static void script_find_gathered(Script *script) {
    uint32_t taken = 0;
    for (uint32_t i = 0; i < BAND_GATHERED; i++) {
        uint8_t best = 0;
        for (uint32_t color = 1; color < BAND_COLORS; color++) {
            if ((taken >> color & 1) == 0 &&
                script->largest[color].size > script->largest[best].size) {
                best = (uint8_t)color;
            }
        }
        script->gathered[i] = best;
        taken |= 1U << best;
    }
}

void script_add_up(Script *script, const Task *task, const Scoring *scoring) {
    uint32_t largest[BAND_COLORS] = {0};
    int64_t score = 0;
    int32_t value = 0;
    uint32_t moves = 0;
    memcpy(script->left, task->field->counts, sizeof script->left);
    script->left[0] = 0;
    for (Piece *piece = script->pieces; piece < script->pieces + script->count; piece++) {
        const uint32_t starts = piece->before == 0;
        const uint32_t size = piece->size * starts;
        moves += starts;
        piece->move = (uint16_t)(moves - 1);
        score += scoring->scores[size];
        value += scoring->values.group[size];
        script->left[piece->color] -= size;
        largest[piece->color] = MAX(largest[piece->color], size << 16 | (moves - 1));
    }
    uint32_t left = 0;
    for (uint32_t color = 0; color < BAND_COLORS; color++) {
        left += script->left[color];
        script->largest[color] =
            (LargestGroup){(uint16_t)(largest[color] >> 16), (uint16_t)largest[color]};
    }
    score += rules_ending(&task->rules, script->left, task->field->colors);
    script->outcome = (Outcome){score, left, moves};
    script->value = value + band_ending(&scoring->values, script->left);
    script_find_gathered(script);
}

uint32_t script_plan(const Script *script) {
    const uint32_t first = script->gathered[0];
    const uint32_t second = script->gathered[1];
    return script->largest[first].move < script->largest[second].move
               ? first * BAND_COLORS + second
               : second * BAND_COLORS + first;
}
