/* The trained networks, and how each one's output becomes a rank under the rules in force. */
#ifndef SAMEBOT_SEARCH_BEAM_NETWORK_MODEL_H
#define SAMEBOT_SEARCH_BEAM_NETWORK_MODEL_H

#include "base/numbers.h"
#include "game/game.h"
#include "search/beam/network/network.h"

/* Ranks and network outputs count sixteenths of a point under the model's own rules. */
enum { RANK_POINT = 16, RANK_LIMIT = 2000000000 };

typedef enum {
    MODEL_STANDARD, /* for rules whose clearing bonus matters on the board */
    MODEL_CONTEST,  /* for other scores; it is worth 1.3% to `auto` on 15x15x5 at 0.1 s */
    MODEL_BLOCKS,   /* `beam:50` leaves 0.2 blocks on 15x15x5 with it, and 4.8 without */
    MODEL_MOVES,    /* `auto` clears that board in 48 moves with it, and in 50 without */
    MODEL_COUNT,
} ModelId;

/* A network predicts what the rest of a game brings. If the model is for scores, that is on top
 * of the group score of the saved color's whole count. */
typedef struct {
    const char *name;
    const Network *network;
    const char *preset; /* the rules that it was trained under */
    Objective objective;
    int32_t move_cost; /* in ranks */
} Model;

extern const Model model_table[MODEL_COUNT];

/* The model for scores that was trained nearest to this position and these rules. */
ModelId model_for_score(const Rules *rules, const Field *field);

/* A model fitted to a task: scores are scaled so that the commonest color is worth what it was in
 * training. */
typedef struct {
    const Model *model;
    int32_t shift;
    int64_t factor;
} Ranking;

Ranking ranking_make(const Model *model, const Rules *rules, const Field *field);

/* Whether large groups pay better than the same blocks in small ones. */
bool rules_reward_gathering(const Rules *rules, const Field *field);

static inline int64_t ranking_points(const Ranking *ranking, int64_t score) {
    /* The factor is below 2^24, so this is the widest score that cannot overflow. */
    const int64_t limit = INT64_C(1) << 38;
    const int64_t shifted = score < 0 ? -(-score >> ranking->shift) : score >> ranking->shift;
    return CLAMP(shifted, -limit, limit) * ranking->factor / 256;
}

static inline int32_t rank_clamp(int64_t rank) {
    return (int32_t)CLAMP(rank, -RANK_LIMIT, RANK_LIMIT);
}

#endif
