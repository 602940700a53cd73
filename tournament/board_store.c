#include "tournament/board_store.h"

#include <stdlib.h>
#include <string.h>

#include "formats/hues.h"
#include "formats/reader.h"
#include "tournament/record.h"

bool board_store_init(BoardStore *store, uint32_t boards) {
    *store = (BoardStore){.entries = calloc(boards, sizeof(StoredBoard))};
    return store->entries != NULL;
}

void board_store_free(BoardStore *store) {
    free(store->entries);
    text_free(&store->bytes);
}

bool board_store_has(const BoardStore *store, uint32_t index) {
    return store->entries[index].board.json_length > 0;
}

static StoredPiece begin_piece(BoardStore *store, Json json) {
    const StoredPiece piece = {store->bytes.length, json.length};
    text_append(&store->bytes, json.text, json.length);
    return piece;
}

static bool piece_is(const BoardStore *store, StoredPiece piece, Json json) {
    return piece.json_length == json.length &&
           memcmp(store->bytes.data + piece.start, json.text, json.length) == 0;
}

static const char *meaning_of(const BoardStore *store, StoredPiece piece) {
    return store->bytes.data + piece.start + piece.json_length;
}

static bool put_rules(BoardStore *store, Json json, Rules *rules, Error *error) {
    if (piece_is(store, store->last_rules, json)) {
        memcpy(rules, meaning_of(store, store->last_rules), sizeof *rules);
        return true;
    }
    if (!record_parse_rules(json, rules, error)) {
        return false;
    }
    store->last_rules = begin_piece(store, json);
    text_append(&store->bytes, rules, sizeof *rules);
    return text_check(&store->bytes, error);
}

/* The labels, then the cells column by column. */
static bool put_board(BoardStore *store, uint32_t index, Json json, const Board *board,
                      Error *error) {
    const Field *field = &board->field;
    store->entries[index] = (StoredBoard){begin_piece(store, json), store->last_rules, field->width,
                                          field->height, field->colors};
    text_append(&store->bytes, board->labels, (field->colors + 1) * sizeof *board->labels);
    for (uint32_t x = 0; x < field->width; x++) {
        text_append(&store->bytes, &field->cells[field_index(field, x, 0)], field->height);
    }
    return text_check(&store->bytes, error);
}

/* They only color a replay, so a list that does not give each color its own is passed over. */
static void apply_hues(Json hues, Board *board) {
    uint32_t labels[FIELD_MAX_COLORS + 1] = {0};
    uint32_t count = 0;
    for (Json word = {0}; hues.kind == JSON_ARRAY && json_next(hues, &word);) {
        const uint32_t label =
            word.kind == JSON_STRING ? hues_label_of(word.text + 1, word.length - 2) : 0;
        for (uint32_t number = 0; number <= count; number++) {
            if (labels[number] == label) {
                return;
            }
        }
        labels[++count] = label;
    }
    for (uint32_t color = 1; color <= board->field.colors; color++) {
        const uint32_t number = board->labels[color];
        board->labels[color] = number <= count ? labels[number] : number;
    }
}

bool board_store_put(BoardStore *store, uint32_t index, Json board, Json hues, Json rules,
                     Error *error) {
    const StoredBoard *entry = &store->entries[index];
    if (board_store_has(store, index)) {
        return (piece_is(store, entry->board, board) && piece_is(store, entry->rules, rules)) ||
               error_set(error, "its board or rules differ from an earlier game's of that name");
    }
    Board parsed;
    Rules scoring;
    if (!put_rules(store, rules, &scoring, error) ||
        !reader_parse("its board", board.text, board.length,
                      &(ReaderOptions){.format = BOARD_CONTEST, .closing = scoring.closing},
                      &parsed, error)) {
        return false;
    }
    apply_hues(hues, &parsed);
    const bool put = rules_check(&scoring, &parsed.field, error) &&
                     put_board(store, index, board, &parsed, error);
    board_free(&parsed);
    return put;
}

bool board_store_get(const BoardStore *store, uint32_t index, Board *board, Rules *rules,
                     Error *error) {
    const StoredBoard *entry = &store->entries[index];
    const size_t label_bytes = (entry->colors + 1) * sizeof *board->labels;
    const char *cell = meaning_of(store, entry->board) + label_bytes;
    *board = (Board){0};
    memcpy(board->labels, meaning_of(store, entry->board), label_bytes);
    memcpy(rules, meaning_of(store, entry->rules), sizeof *rules);
    if (!field_init(&board->field, entry->width, entry->height)) {
        return error_no_memory(error);
    }
    for (uint32_t x = 0; x < entry->width; x++) {
        for (uint32_t y = 0; y < entry->height; y++, cell++) {
            if (*cell != 0) {
                field_stack(&board->field, x, (uint8_t)*cell);
            }
        }
    }
    return true;
}
