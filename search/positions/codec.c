/* A board that is not tiny is packed column by column, each ended by a cell of color 0. */
#include "search/positions/codec.h"

#include <string.h>

static uint32_t codec_cell_bits(const Field *field) {
    uint32_t bits = 1;
    while (field->colors >> bits != 0) {
        bits++;
    }
    return bits;
}

uint32_t codec_words(const Task *task, bool has_depth) {
    const Field *field = task->field;
    Tiny tiny;
    const uint32_t plain = (field->blocks + field->columns) / (64 / codec_cell_bits(field)) + 1;
    return (tiny_init(&tiny, task) ? tiny.words : plain) + has_depth;
}

void codec_init(Codec *codec, Playout *playout, bool has_depth) {
    const Task *task = playout->task;
    codec->playout = playout;
    codec->words = codec_words(task, has_depth);
    codec->has_depth = has_depth;
    codec->is_tiny = tiny_init(&codec->tiny, task);
    codec->bits = codec_cell_bits(task->field);
}

bool codec_needs_depth(const Task *task) {
    return task->goal.objective == OBJECTIVE_MOVES ||
           task->goal.max_moves < task_longest_game(task);
}

static void codec_pack_plain(const Codec *codec, const Field *field, uint64_t *position) {
    const uint32_t bits = codec->bits;
    uint32_t shift = 0;
    memset(position, 0, codec->words * sizeof *position);
    for (uint32_t x = 0; x < field->columns; x++) {
        const uint8_t *column = field->cells + field_index(field, x, 0);
        const uint32_t height = field->heights[x];
        for (uint32_t y = 0; y <= height; y++) {
            *position |= (uint64_t)column[y] << shift;
            shift += bits;
            if (shift + bits > 64) {
                shift = 0;
                position++;
            }
        }
    }
}

void codec_pack(const Codec *codec, const Field *field, uint64_t depth, uint64_t *position) {
    if (codec->is_tiny) {
        tiny_pack(&codec->tiny, field, position);
    } else {
        codec_pack_plain(codec, field, position);
    }
    if (codec->has_depth) {
        position[codec->words - 1] = depth;
    }
}

static void codec_unpack_plain(const Codec *codec, const uint64_t *position, Field *field) {
    const uint32_t bits = codec->bits;
    uint32_t shift = 0;
    uint32_t x = 0;
    while (x < codec->playout->task->field->columns) {
        const uint8_t color = (uint8_t)((*position >> shift) & ((1U << bits) - 1));
        if (color == 0) {
            x++;
        } else {
            field_stack(field, x, color);
        }
        shift += bits;
        if (shift + bits > 64) {
            shift = 0;
            position++;
        }
    }
}

void codec_unpack(Codec *codec, const uint64_t *position) {
    Field *field = &codec->playout->field;
    memset(field->cells, 0, field_index(field, field->columns, 0));
    memset(field->heights, 0, field->columns * sizeof *field->heights);
    memset(field->counts, 0, (field->colors + 1) * sizeof *field->counts);
    field->columns = 0;
    field->blocks = 0;
    if (codec->is_tiny) {
        tiny_unpack(&codec->tiny, position, field);
    } else {
        codec_unpack_plain(codec, position, field);
    }
}

void codec_count(Codec *codec, const uint64_t *position, uint32_t *counts) {
    const Field *field = &codec->playout->field;
    if (codec->is_tiny) {
        tiny_count(&codec->tiny, position, counts);
    } else {
        codec_unpack(codec, position);
        memcpy(counts, field->counts, (field->colors + 1) * sizeof *counts);
    }
}

uint32_t codec_list(Codec *codec, const uint64_t *position, TinyCells *skipped) {
    Playout *playout = codec->playout;
    const uint32_t min_group = playout->task->rules.min_group;
    if (codec->is_tiny) {
        return tiny_groups(&codec->tiny, position, min_group, skipped, codec->groups);
    }
    codec_unpack(codec, position);
    return field_groups(&playout->field, &playout->flood, min_group, playout->groups);
}

Move codec_cell_of(const Codec *codec, const PackedMove *branch) {
    return codec->is_tiny ? tiny_move(&codec->tiny, branch->cells) : branch->move;
}

TinyCells codec_play(Codec *codec, const uint64_t *position, const PackedMove *branch,
                     uint64_t *child) {
    Playout *playout = codec->playout;
    TinyCells untouched = {0, 0};
    if (codec->is_tiny) {
        untouched = tiny_play(&codec->tiny, position, branch->cells, child);
    } else {
        codec_unpack(codec, position);
        rules_play(&playout->task->rules, &playout->field, &playout->flood, branch->move);
        codec_pack_plain(codec, &playout->field, child);
    }
    if (codec->has_depth) {
        child[codec->words - 1] = position[codec->words - 1] + 1;
    }
    return untouched;
}
