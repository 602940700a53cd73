#include "search/anneal/audit.h"

#include <stdlib.h>
#include <string.h>

static bool audit_link(const Script *script, Link at, Side side) {
    const Piece *piece = script_piece(script, at);
    const Link link = piece->links[side];
    if ((side == SIDE_LEFT ? link.column >= at.column : link.column <= at.column) ||
        link.column > script->width + 1 || link.played > script->counts[link.column]) {
        return false;
    }
    const Piece *other = script_next(script, link);
    if (!link.joins || other == NULL) {
        return !link.joins;
    }
    const Link back = other->links[side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT];
    return back.joins && back.column == at.column && back.played == at.played &&
           other->color == piece->color;
}

bool audit_links(const Script *script) {
    bool is_sound = true;
    for (Link at = {.column = 1}; at.column <= script->width; at.column++) {
        for (at.played = 0; at.played < script->counts[at.column]; at.played++) {
            is_sound &= audit_link(script, at, SIDE_LEFT) && audit_link(script, at, SIDE_RIGHT);
        }
    }
    return is_sound;
}

static bool audit_moves(Recorder *recorder, const Script *script, const Move *moves) {
    const Scoring *scoring = recorder->scoring;
    const Rules *rules = &scoring->task->rules;
    Field *field = &recorder->field;
    Totals totals = {0};
    field_copy(field, scoring->task->field);
    for (uint32_t i = 0; i < script->totals.moves; i++) {
        const uint32_t size = rules_play(rules, field, &recorder->flood, moves[i]);
        if (size == 0) {
            return false;
        }
        totals_add(&totals, scoring, size);
    }
    const Outcome outcome = {totals.score + rules_ending(rules, field->counts, field->colors),
                             field->blocks, totals.moves};
    return totals.score == script->totals.score && totals.value == script->totals.value &&
           outcome.score == script->outcome.score && outcome.left == script->outcome.left &&
           outcome.moves == script->outcome.moves && script->left[0] == field->blocks &&
           memcmp(script->left + 1, field->counts + 1, field->colors * sizeof *script->left) == 0 &&
           script->value == totals.value + scoring_ending(scoring, script->left) &&
           totals.moves <= scoring->task->goal.max_moves &&
           (scoring->has_move_limit || !field_has_move(field, &recorder->flood, rules->min_group));
}

/* Its memory is not the worker's, so that a run with asserts makes the same choices as one without.
 */
bool audit_replay(Recorder *recorder, const Script *script) {
    Move *moves = calloc(task_longest_game(recorder->scoring->task) + 1, sizeof *moves);
    if (moves == NULL) {
        return true;
    }
    script_write(script, moves);
    const bool is_sound = audit_moves(recorder, script, moves);
    free(moves);
    return is_sound;
}

bool audit_line(const Band *band, const BandLine *line) {
    bool is_sound = true;
    for (uint32_t x = 0; x < BAND_MAX_COLUMNS; x++) {
        uint64_t left = band->inside[x]->blocks;
        for (const BandMove *move = line->moves; move < line->moves + line->count; move++) {
            is_sound &= (move->blocks[x] & ~left) == 0;
            left &= ~move->blocks[x];
        }
    }
    for (Side side = SIDE_LEFT; side < SIDES; side++) {
        uint32_t events = 0;
        for (const BandMove *move = line->moves; move < line->moves + line->count; move++) {
            events += move->has_event[side];
        }
        is_sound &= events == band->sides[side].count;
    }
    return is_sound;
}

static int32_t audit_ending(const Band *band, const BandLine *line) {
    uint32_t before[FIELD_MAX_COLORS + 1] = {0};
    uint32_t after[FIELD_MAX_COLORS + 1] = {0};
    for (uint32_t x = 0; x < band->columns; x++) {
        script_count_blocks(band->inside[x], band->planes, band->inside[x]->blocks, 1, before);
        script_count_blocks(band->inside[x], band->planes, band_line_leaves(band, line, x), 1,
                            after);
    }
    int32_t value = band->values.blocks_left[band->left_outside[0] + after[0]];
    for (uint32_t color = 1; color < 1U << band->planes; color++) {
        if (before[color] > 0) {
            value += band->values.color_left[band->left_outside[color] + after[color]];
        }
    }
    return value;
}

bool audit_value(const Band *band, const BandLine *line, int32_t value) {
    uint32_t played[SIDES] = {0, 0};
    int32_t excess = value - audit_ending(band, line);
    for (uint32_t i = 0; i < line->count; i++) {
        const uint32_t size = band_move_size(band, &line->moves[i], played);
        excess -= i >= band->settled ? band->values.group[size] : 0;
    }
    return excess == 0;
}
