/* A board that is an enlarged copy of a smaller one is searched as that one. Equal neighboring
 * columns stay equal whatever is played, and so do runs of rows; each tile moves as one block. */
#ifndef SAMEBOT_SEARCH_TILE_H
#define SAMEBOT_SEARCH_TILE_H

#include "game/game.h"

typedef struct {
    uint32_t width, height;
} Tile;

/* The largest tile of which the board is made. On most boards that is 1 by 1. */
Tile tile_of(const Field *field);

/* Makes a block of each tile, under rules by which every game scores as before. False when memory
 * runs out. */
bool tile_shrink(Tile tile, Field *field, Rules *rules);

static inline Move tile_shrink_move(Tile tile, Move move) {
    return (Move){(uint16_t)(move.x / tile.width), (uint16_t)(move.y / tile.height)};
}

static inline Move tile_enlarge_move(Tile tile, Move move) {
    return (Move){(uint16_t)(move.x * tile.width), (uint16_t)(move.y * tile.height)};
}

#endif
