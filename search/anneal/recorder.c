#include "search/anneal/recorder.h"

#include <assert.h>
#include <string.h>

#include "base/numbers.h"

bool recorder_open(Recorder *recorder, Worker *worker, const Scoring *scoring) {
    const Field *field = worker_task(worker)->field;
    const size_t origins = (field->width + 2) / 2 * sizeof(uint32_t);
    const size_t board = field_bytes(field->width, field->height);
    char *memory = worker_alloc(worker, origins + board + flood_bytes(field));
    *recorder = (Recorder){.scoring = scoring,
                           .most_rows =
                               MIN((uint32_t)worker_parameters(worker)->anneal_rows, BAND_MAX_ROWS),
                           .origins = (void *)memory};
    if (memory != NULL) {
        field_place(&recorder->field, field->width, field->height, memory + origins);
        flood_place(&recorder->flood, field, memory + origins + board);
    }
    return memory != NULL;
}

/* Makes the script's columns of the field as it stands. */
static void recorder_read_columns(Recorder *recorder) {
    const Field *field = &recorder->field;
    Script *script = recorder->script;
    uint32_t pieces = 0;
    for (uint32_t x = 0; x < field->columns; x++) {
        if (!field_is_twin(field, x)) {
            ScriptColumn *column = &script->columns[++script->width];
            *column = (ScriptColumn){.first_piece = pieces};
            for (uint32_t y = 0; y < field->heights[x]; y++, pieces++) {
                const uint64_t color = field_at(field, x, y);
                column->band.blocks |= UINT64_C(1) << y;
                for (uint32_t p = 0; p < recorder->scoring->planes; p++) {
                    column->band.planes[p] |= (color >> p & 1) << y;
                }
            }
        }
        script->columns[script->width].band.weight++;
        recorder->origins[x] = (uint16_t)script->width;
    }
    script->columns[script->width + 1] = script->columns[0];
    recorder->origins[field->columns] = (uint16_t)(script->width + 1);
    memset(script->counts, 0, script->width + 2);
}

/* Ends the prefix if every column is low enough. */
static void recorder_check_heights(Recorder *recorder) {
    const Field *field = &recorder->field;
    for (uint32_t i = 0; i < field->columns; i++) {
        recorder->too_tall = (recorder->too_tall + (i > 0)) % field->columns;
        if (field->heights[recorder->too_tall] > recorder->most_rows) {
            return;
        }
    }
    recorder->too_tall = UINT32_MAX;
    recorder_read_columns(recorder);
}

void recorder_begin(Recorder *recorder, Script *script) {
    field_copy(&recorder->field, recorder->scoring->task->field);
    script->totals = (Totals){0};
    script->width = script->prefix_count = 0;
    script->columns[0] = script->columns[1] = (ScriptColumn){.first_piece = 0};
    script->counts[0] = script->counts[1] = 0;
    recorder->script = script;
    recorder->too_tall = 0;
    recorder_check_heights(recorder);
}

void recorder_resume(Recorder *recorder, Script *script) {
    Field *field = &recorder->field;
    uint32_t x = 0;
    field_place(field, field->width, field->height, field->counts);
    for (uint32_t column = 1; column <= script->width; column++) {
        const BandColumn *band = &script->columns[column].band;
        const uint64_t leftovers = script_leftovers(script, column);
        for (uint32_t weight = 0; !script_closes(script, leftovers) && weight < band->weight;
             weight++) {
            for (uint64_t rest = leftovers; rest != 0; rest &= rest - 1) {
                field_stack(field, x, band_color(band, recorder->scoring->planes, rest));
            }
            recorder->origins[x++] = (uint16_t)column;
        }
    }
    recorder->origins[x] = (uint16_t)(script->width + 1);
    recorder->script = script;
    recorder->too_tall = UINT32_MAX;
}

/* A column of the script, as it now stands. */
static Link recorder_link(const Recorder *recorder, uint32_t column, bool joins) {
    return (Link){(uint16_t)column, recorder->script->counts[column], joins};
}

/* Fills in the next piece of a column, which has its cells. */
static void recorder_take(const Recorder *recorder, Link at, uint8_t color) {
    Piece *piece = script_piece(recorder->script, at);
    uint64_t blocks = piece->rest = script_blocks(recorder->script, at);
    for (uint64_t cells = piece->cells; cells != 0; cells >>= 1, blocks &= blocks - 1) {
        piece->rest ^= (cells & 1) != 0 ? blocks & -blocks : 0;
    }
    piece->size = count_ones(piece->cells) * recorder->script->columns[at.column].band.weight;
    piece->color = color;
}

/* Notes the group that is in the flood. */
static void recorder_note(Recorder *recorder, uint32_t size, uint8_t color) {
    const Field *field = &recorder->field;
    Script *script = recorder->script;
    const uint16_t *origins = recorder->origins;
    const ColumnSpan span = field_span(field, &recorder->flood, size);
    const uint32_t first = span.first;
    const uint32_t last = span.last;
    Link left = recorder_link(recorder, first > 0 ? origins[first - 1] : 0, false);
    for (uint32_t x = first; x <= last; x++) {
        if (origins[x] != origins[x + 1]) {
            const Link at = recorder_link(recorder, origins[x], true);
            *script_piece(script, at) =
                (Piece){.links = {left, recorder_link(recorder, origins[x + 1], x < last)}};
            left = at;
        }
    }
    for (uint32_t i = 0; i < size; i++) {
        const Move cell = field_cell(field, recorder->flood.cells[i]);
        Piece *piece = script_piece(script, recorder_link(recorder, origins[cell.x], false));
        piece->cells |= UINT64_C(1) << cell.y;
    }
    for (uint32_t x = first; x <= last; x++) {
        if (origins[x] != origins[x + 1]) {
            recorder_take(recorder, recorder_link(recorder, origins[x], false), color);
            script->counts[origins[x]]++;
        }
    }
}

void recorder_play(Recorder *recorder, Move move) {
    Field *field = &recorder->field;
    Script *script = recorder->script;
    const uint32_t size = field_group(field, &recorder->flood, move);
    const uint32_t columns = field->columns;
    assert(size >= recorder->scoring->values.min_group);
    totals_add(&script->totals, recorder->scoring, size);
    if (recorder->too_tall != UINT32_MAX) {
        script->prefix[script->prefix_count++] = move;
        field_remove(field, &recorder->flood, size, script->closing);
        recorder_check_heights(recorder);
        return;
    }
    recorder_note(recorder, size, field_at(field, move.x, move.y));
    field_remove(field, &recorder->flood, size, script->closing);
    for (uint32_t x = 0, kept = 0; field->columns < columns && x <= columns; x++) {
        recorder->origins[kept] = recorder->origins[x];
        kept += !script_closes(script, script_leftovers(script, recorder->origins[x]));
    }
}

void recorder_finish(Recorder *recorder) {
    Field *field = &recorder->field;
    Script *script = recorder->script;
    const uint32_t least = recorder->scoring->values.min_group;
    const uint32_t most_moves = recorder->scoring->task->goal.max_moves;
    while (script->totals.moves < most_moves && field_has_move(field, &recorder->flood, least)) {
        for (uint32_t x = field->columns; x-- > 0;) {
            for (uint32_t y = field->heights[x]; y-- > 0;) {
                const Move move = {(uint16_t)x, (uint16_t)y};
                if (script->totals.moves < most_moves &&
                    field_group(field, &recorder->flood, move) >= least) {
                    recorder_play(recorder, move);
                }
            }
        }
    }
    memcpy(script->left, field->counts, sizeof script->left);
    script->left[0] = field->blocks;
    script_add_up(script, recorder->scoring);
}

void recorder_read(Recorder *recorder, Script *script, const Move *moves, uint32_t count) {
    recorder_begin(recorder, script);
    for (uint32_t i = 0; i < count; i++) {
        recorder_play(recorder, moves[i]);
    }
    recorder_finish(recorder);
}
