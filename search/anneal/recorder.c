#include "search/anneal/recorder.h"

#include <assert.h>
#include <string.h>

#include "base/numbers.h"

bool recorder_open(Recorder *recorder, Worker *worker) {
    const Field *field = worker_task(worker)->field;
    const size_t groups = field->blocks * sizeof(Group);
    const size_t columns = 2 * field->width * sizeof(uint16_t);
    const size_t board = field_bytes(field->width, field->height);
    char *memory = worker_alloc(worker, groups + columns + board + flood_bytes(field));
    *recorder = (Recorder){.task = worker_task(worker), .memory = memory};
    if (memory != NULL) {
        recorder->groups = recorder->memory;
        recorder->blocks = (void *)(memory + groups);
        recorder->origins = recorder->blocks + field->width;
        field_place(&recorder->field, field->width, field->height, memory + groups + columns);
        flood_place(&recorder->flood, field, memory + groups + columns + board);
    }
    return memory != NULL;
}

void recorder_close(Recorder *recorder, Worker *worker) {
    worker_release(worker, recorder->memory);
}

static void recorder_rewind(Recorder *recorder) {
    const Field *start = recorder->task->field;
    for (uint32_t x = 0; x < start->columns; x++) {
        recorder->blocks[x] = (uint16_t)((1U << start->heights[x]) - 1);
    }
}

void recorder_seek(Recorder *recorder, const Script *script) {
    const Field *start = recorder->task->field;
    Field *field = &recorder->field;
    recorder_rewind(recorder);
    for (const Piece *piece = script->pieces; piece < script->pieces + script->count; piece++) {
        recorder->blocks[piece->x] ^= piece->blocks;
    }
    field_place(field, field->width, field->height, field->counts);
    for (uint32_t x = 0; x < start->columns; x++) {
        const uint32_t column = field->columns;
        recorder->origins[column] = (uint16_t)x;
        for (uint32_t y = 0; recorder->blocks[x] >> y != 0; y++) {
            if ((recorder->blocks[x] >> y & 1) != 0) {
                field_stack(field, column, field_at(start, x, y));
            }
        }
    }
}

/* Fills in a piece that has its column and cells. */
static void recorder_take(Recorder *recorder, Piece *piece) {
    uint16_t *blocks = &recorder->blocks[piece->x];
    for (uint32_t y = 0, row = 0; *blocks >> y != 0; y++) {
        if ((*blocks >> y & 1) == 0) {
            continue;
        }
        const uint32_t color = field_at(recorder->task->field, piece->x, y);
        if ((piece->cells >> row & 1) != 0) {
            piece->blocks |= (uint16_t)(1U << y);
            piece->color = (uint8_t)color;
            piece->count++;
        } else {
            for (uint32_t p = 0; p < BAND_PLANES; p++) {
                piece->planes[p] |= (uint16_t)((color >> p & 1) << (row - piece->count));
            }
        }
        row++;
    }
    *blocks ^= piece->blocks;
}

void recorder_play(Recorder *recorder, Script *script, Move move) {
    Field *field = &recorder->field;
    const uint32_t size = field_group(field, &recorder->flood, move);
    assert(size >= recorder->task->rules.min_group);
    uint32_t first = move.x;
    uint32_t last = move.x;
    for (uint32_t i = 0; i < size; i++) {
        const uint32_t x = field_cell(field, recorder->flood.cells[i]).x;
        first = MIN(first, x);
        last = MAX(last, x);
    }
    Piece *pieces = script->pieces + script->count;
    memset(pieces, 0, (last - first + 1) * sizeof *pieces);
    for (uint32_t i = 0; i < size; i++) {
        const Move cell = field_cell(field, recorder->flood.cells[i]);
        pieces[cell.x - first].cells |= (uint16_t)(1U << cell.y);
    }
    for (uint32_t x = first, before = 0; x <= last; x++) {
        Piece *piece = &script->pieces[script->count++];
        piece->x = recorder->origins[x];
        piece->size = (uint16_t)size;
        piece->before = (uint16_t)before;
        recorder_take(recorder, piece);
        before += piece->count;
    }
    for (uint32_t x = first, kept = first; x < field->columns; x++) {
        recorder->origins[kept] = recorder->origins[x];
        kept += recorder->blocks[recorder->origins[x]] != 0;
    }
    field_remove(field, &recorder->flood, size);
}

uint32_t recorder_list(Recorder *recorder) {
    return field_groups(&recorder->field, &recorder->flood, recorder->task->rules.min_group,
                        recorder->groups);
}

void recorder_finish(Recorder *recorder, Script *script) {
    for (uint32_t count = 0; (count = recorder_list(recorder)) > 0;) {
        const Group *largest = recorder->groups;
        for (uint32_t i = 1; i < count; i++) {
            largest = recorder->groups[i].size > largest->size ? &recorder->groups[i] : largest;
        }
        recorder_play(recorder, script, largest->move);
    }
}

void recorder_read(Recorder *recorder, Script *script, const Move *moves, uint32_t count) {
    script->count = 0;
    recorder_seek(recorder, script);
    for (uint32_t i = 0; i < count; i++) {
        recorder_play(recorder, script, moves[i]);
    }
    recorder_finish(recorder, script);
}

/* Where a piece's lowest block that is left now lies; false if none is. */
static bool recorder_find(const Recorder *recorder, const Piece *piece, Move *cell) {
    const uint32_t column = recorder->blocks[piece->x];
    const uint32_t left = column & piece->blocks;
    *cell = (Move){0, band_count_rows(column & ((left & -left) - 1))};
    for (uint32_t x = 0; x < piece->x; x++) {
        cell->x = (uint16_t)(cell->x + (recorder->blocks[x] != 0));
    }
    return left != 0;
}

void recorder_write(Recorder *recorder, const Script *script, Move *moves) {
    recorder_rewind(recorder);
    for (const Piece *piece = script->pieces; piece < script->pieces + script->count; piece++) {
        if (piece->before == 0) {
            recorder_find(recorder, piece, &moves[piece->move]);
        }
        recorder->blocks[piece->x] ^= piece->blocks;
    }
}

bool recorder_follow(Recorder *recorder, Move first, const Script *model, Script *script,
                     Game *rest) {
    const uint32_t min_group = recorder->task->rules.min_group;
    script->count = 0;
    rest->count = 0;
    recorder_seek(recorder, script);
    recorder_play(recorder, script, first);
    for (const Piece *piece = model->pieces; piece < model->pieces + model->count; piece++) {
        Move move;
        if (recorder_find(recorder, piece, &move) &&
            field_group(&recorder->field, &recorder->flood, move) >= min_group) {
            recorder_play(recorder, script, move);
            if (!game_push(rest, move)) {
                return false;
            }
        }
    }
    return true;
}
