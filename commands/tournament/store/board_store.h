/* The boards and rules that a results file's games name: each parsed once, and kept small. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_STORE_BOARD_STORE_H
#define SAMEBOT_COMMANDS_TOURNAMENT_STORE_BOARD_STORE_H

#include "base/json.h"
#include "formats/board/board.h"

/* A piece of the store's bytes: a JSON value, followed by the same value in parsed form. */
typedef struct {
    size_t start;
    size_t json_length; /* 0 for none */
} StoredPiece;

typedef struct {
    StoredPiece board, rules;
    uint32_t width, height, colors;
    uint64_t digest;
} StoredBoard;

/* All zero is an empty one. */
typedef struct {
    StoredBoard *entries;
    uint32_t count;
    Text bytes;
    StoredPiece last_rules; /* most boards share them */
} BoardStore;

#define BOARD_STORE_NONE UINT32_MAX

void board_store_free(BoardStore *store);

/* Tells boards apart by their blocks and rules, whatever the colors are called. Never 0. */
uint64_t board_store_digest(const Field *field, const Rules *rules);

/* If `*index` is BOARD_STORE_NONE, reads and checks a new board, and sets it. Otherwise checks that
 * the board is the one there. */
bool board_store_put(BoardStore *store, uint32_t *index, Json board, Json hues, Json rules,
                     Error *error);

/* Copies a board. Call board_free whether or not this succeeds. */
bool board_store_get(const BoardStore *store, uint32_t index, Board *board, Rules *rules,
                     Error *error);

#endif
