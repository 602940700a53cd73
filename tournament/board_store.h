/* The boards and rules that a results file's games name: each parsed once, and kept small. */
#ifndef SAMEBOT_TOURNAMENT_BOARD_STORE_H
#define SAMEBOT_TOURNAMENT_BOARD_STORE_H

#include "base/json.h"
#include "formats/board.h"

/* A piece of the store's bytes that is JSON, and then what it means. */
typedef struct {
    size_t start;
    size_t json_length; /* 0 for none */
} StoredPiece;

typedef struct {
    StoredPiece board, rules;
    uint32_t width, height, colors;
} StoredBoard;

typedef struct {
    StoredBoard *entries;
    Text bytes;
    StoredPiece last_rules; /* most boards share them */
} BoardStore;

bool board_store_init(BoardStore *store, uint32_t boards); /* false when memory runs out */
void board_store_free(BoardStore *store);                  /* safe on a zeroed store */

bool board_store_has(const BoardStore *store, uint32_t index);

/* Reads and checks a board the first time, and later only that it is the same. */
bool board_store_put(BoardStore *store, uint32_t index, Json board, Json hues, Json rules,
                     Error *error);

/* A copy of a board that the store has, for board_free. */
bool board_store_get(const BoardStore *store, uint32_t index, Board *board, Rules *rules,
                     Error *error);

#endif
