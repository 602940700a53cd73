/* Plays a narrow beam, and works out what each position in it should have been valued at. */
#ifndef SAMEBOT_TUNE_PLAYER_H
#define SAMEBOT_TUNE_PLAYER_H

#include "search/beam/network/features.h"
#include "search/beam/network/model.h"

enum { PLAYER_MAX_WIDTH = 32, PLAYER_MAX_BLOCKS = 2048, PLAYER_MAX_WORDS = 160 };

enum { PLAYER_BRANCHES = 4 };

typedef struct {
    uint64_t hash;
    uint32_t layer;
    float rank;
} Successor;

typedef struct {
    Inputs inputs;
    uint64_t hash;
    int64_t score;
    uint32_t moves;
    int64_t known;                       /* the part of the rank that is not the network's */
    int64_t rank;                        /* as the network sees it */
    float backed;                        /* the rank as the moves after it show it */
    Successor branches[PLAYER_BRANCHES]; /* its best children, best first */
} Position;

/* The positions that have had a given number of blocks removed. */
typedef struct {
    Position positions[PLAYER_MAX_WIDTH];
    uint64_t boards[PLAYER_MAX_WIDTH * PLAYER_MAX_WORDS];
    uint32_t count, worst;
} PlayerLayer;

typedef struct {
    Scan scan;
    Features features;
    Child children[PLAYER_MAX_BLOCKS];
    PlayerLayer layers[PLAYER_MAX_BLOCKS + 1];
    const Model *model;
    const Rules *rules;
    Ranking ranking;
    uint32_t width, blocks;
    int64_t best;
    Rng rng;
} Player;

/* Returns the best game's worth in points. Layers 1 to `blocks` then hold the positions. */
double player_play(Player *player, const Network *network, const Field *field);

/* What the network should have said of the position. */
static inline float position_target(const Position *position) {
    return position->backed - (float)position->known;
}

#endif
