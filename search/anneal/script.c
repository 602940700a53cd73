#include "search/anneal/script.h"

#include <string.h>

#include "base/numbers.h"
#include "game/playout.h"

/* What a script has room for. */
typedef struct {
    size_t columns, pieces, prefix;
} ScriptRoom;

static ScriptRoom script_room(const Task *task) {
    const Field *field = task->field;
    return (ScriptRoom){field->columns + 2, MIN(field->blocks, field->columns * BAND_MAX_ROWS),
                        field->height > BAND_LOW_ROWS ? task_longest_game(task) : 0};
}

size_t script_bytes(const Task *task) {
    const ScriptRoom room = script_room(task);
    return (sizeof(Script) + room.columns * (sizeof(ScriptColumn) + 1) +
            room.pieces * sizeof(Piece) + room.prefix * sizeof(Move) + 63) /
           64 * 64;
}

Script *script_place(const Task *task, void *memory) {
    const ScriptRoom room = script_room(task);
    Script *script = memory;
    script->closing = task->rules.closing;
    script->columns = (void *)(script + 1);
    script->pieces = (void *)(script->columns + room.columns);
    script->prefix = (void *)(script->pieces + room.pieces);
    script->counts = (void *)(script->prefix + room.prefix);
    return script;
}

uint32_t script_size_toward(const Script *script, const Piece *piece, Side side) {
    uint32_t size = piece->size;
    while (piece->links[side].joins) {
        piece = script_piece(script, piece->links[side]);
        size += piece->size;
    }
    return size;
}

void script_splice(Script *script, const Script *source, uint32_t first, uint32_t end) {
    for (uint32_t x = first; x < end; x++) {
        const uint32_t at = source->columns[x].first_piece;
        script->counts[x] = source->counts[x];
        memcpy(script->pieces + at, source->pieces + at, source->counts[x] * sizeof(Piece));
    }
}

void script_copy(Script *script, const Script *source) {
    memcpy(script, source, offsetof(Script, prefix));
    memcpy(script->prefix, source->prefix, source->prefix_count * sizeof(Move));
    memcpy(script->columns, source->columns, (source->width + 2) * sizeof(ScriptColumn));
    script_splice(script, source, 0, source->width + 2);
}

void script_count_blocks(const BandColumn *column, uint32_t planes, uint64_t blocks, int32_t sign,
                         uint32_t *counts) {
    for (; blocks != 0; blocks &= blocks - 1) {
        counts[band_color(column, planes, blocks)] += (uint32_t)sign * column->weight;
        counts[0] += (uint32_t)sign * column->weight;
    }
}

void script_count_left(Script *script, const Scoring *scoring) {
    memset(script->left, 0, sizeof script->left);
    for (uint32_t x = 1; x <= script->width; x++) {
        script_count_blocks(&script->columns[x].band, scoring->planes, script_leftovers(script, x),
                            1, script->left);
    }
}

void script_count_moves(Script *script, const Scoring *scoring) {
    script->totals = (Totals){0};
    for (uint32_t x = 1; x <= script->width; x++) {
        const Piece *first = script->pieces + script->columns[x].first_piece;
        for (const Piece *piece = first; piece < first + script->counts[x]; piece++) {
            if (!piece->links[SIDE_LEFT].joins) {
                totals_add(&script->totals, scoring, script_size_toward(script, piece, SIDE_RIGHT));
            }
        }
    }
}

void script_add_up(Script *script, const Scoring *scoring) {
    const Task *task = scoring->task;
    const int64_t ending = rules_ending(&task->rules, script->left, task->field->colors);
    script->outcome =
        (Outcome){script->totals.score + ending, script->left[0], script->totals.moves};
    script->value = script->totals.value + scoring_ending(scoring, script->left);
}

/* A walk along the columns that have not closed. Each one left of `at` waits for the next. */
typedef struct {
    const Script *script;
    Link now[FIELD_MAX_SIDE + 2];
    uint16_t neighbors[FIELD_MAX_SIDE + 2][SIDES];
    uint32_t at;
    uint32_t x; /* where that column is on the field */
} ScriptWalk;

static uint32_t script_twins(const Script *script, uint32_t column) {
    return script->columns[column].band.weight;
}

/* Plays the move that ends in the walk's column, and steps back to just before its start. */
static Move walk_play(ScriptWalk *walk) {
    const Script *script = walk->script;
    for (;;) {
        const Piece *piece = script_piece(script, walk->now[walk->at]);
        const uint16_t *neighbors = walk->neighbors[walk->at];
        const uint32_t y = count_ones(~piece->cells & (piece->cells - 1));
        const Move move = {(uint16_t)walk->x, (uint16_t)y};
        walk->now[walk->at].played++;
        if (script_closes(script, piece->rest)) {
            walk->neighbors[neighbors[SIDE_LEFT]][SIDE_RIGHT] = neighbors[SIDE_RIGHT];
            walk->neighbors[neighbors[SIDE_RIGHT]][SIDE_LEFT] = neighbors[SIDE_LEFT];
        }
        walk->at = neighbors[SIDE_LEFT];
        walk->x -= script_twins(script, walk->at);
        if (!piece->links[SIDE_LEFT].joins) {
            return move;
        }
    }
}

void script_write(const Script *script, Move *moves) {
    ScriptWalk walk = {.script = script};
    for (uint32_t x = 0; x < script->width + 2; x++) {
        walk.now[x] = (Link){.column = (uint16_t)x};
        walk.neighbors[x][SIDE_LEFT] = (uint16_t)(x - 1);
        walk.neighbors[x][SIDE_RIGHT] = (uint16_t)(x + 1);
    }
    memcpy(moves, script->prefix, script->prefix_count * sizeof *moves);
    for (uint32_t count = 0; walk.at <= script->width;) {
        const uint32_t right = walk.neighbors[walk.at][SIDE_RIGHT];
        const Piece *piece = script_next(script, walk.now[walk.at]);
        if (piece_waits(piece, walk.now[right]) || piece->links[SIDE_RIGHT].joins) {
            walk.x += script_twins(script, walk.at);
            walk.at = right;
        } else {
            moves[script->prefix_count + count++] = walk_play(&walk);
        }
    }
}
