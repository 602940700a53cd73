/* What the parts of a pass share: layout.c finds its memory, pass.c walks the layers, expand.c
 * fills them, and focus.c decides which moves are worth that. */
#ifndef SAMEBOT_SEARCH_BEAM_PASS_STATE_H
#define SAMEBOT_SEARCH_BEAM_PASS_STATE_H

#include "search/beam/diversity.h"
#include "search/beam/pass.h"

/* A position that has been added to a layer, and the low bits of the merit of the way to it. */
typedef struct {
    uint32_t check, merit;
} Seen;

/* How much a move changed the rank when it was last tried in the same column. */
typedef struct {
    uint16_t check, layer;
    int32_t change;
} MoveHistory;

enum { HINT_LAYERS = 6 };

struct Pass {
    Scan scan;
    Child children[KERNEL_MAX_BLOCKS + 1];
    Child picked[KERNEL_MAX_BLOCKS + 1];
    Diversity diversity;
    int64_t gains[KERNEL_MAX_BLOCKS + 1]; /* by group size */
    int32_t gain_ranks[KERNEL_MAX_BLOCKS + 1];

    Worker *worker;
    const Task *task;
    const Parameters *parameters;
    void *arena; /* holds the layers, the trail and what follows */
    size_t arena_bytes;
    Layers layers;
    Trail trail;
    Seen *seen;
    MoveHistory *hints;
    uint32_t seen_count, hint_mask;
    Scan *child_scan; /* these two only for evaluations that list a child's own groups */
    Child *grandchildren;

    PassStart start;
    PassStyle style;
    Ranking ranking;
    uint64_t salt;
    uint32_t layer;
    int32_t cutoff; /* the lowest rank in this layer if it is full, else INT32_MIN */
    Move *moves;
    PassResult result;
};

/* A position whose moves the scan has listed. */
typedef struct {
    Pass *pass;
    const Candidate *parent;
    uint32_t node;
    int32_t crowding; /* what its children's ranks pay for its being ordinary */
    uint32_t blocks;
    int64_t rank_so_far; /* of its score, and of its children's number of moves */
} Expansion;

/* Sets up the tables for the style's width, or the most that fits. False if none does. */
bool pass_lay_out(Pass *pass);

/* Ranks the children of a node and adds them to the layers. Returns the positions made. */
uint32_t pass_expand(Pass *pass, const Candidate *parent, uint32_t node, bool is_crowded);

/* Makes the children and turns their values into ranks, without adding them. */
void expansion_rank(const Expansion *e, Child *children, uint32_t count);
void expansion_add_ranked(const Expansion *e, Child *children, uint32_t count);
void expansion_try(const Expansion *e, Child *children, uint32_t count); /* both, in less time */

/* Tries only the promising ones of pass->children, and returns how many that was. */
uint32_t expansion_focus(const Expansion *e, uint32_t count);

static inline Layer *pass_layer_of(Pass *pass, const Child *child) {
    const bool by_blocks = pass->style.evaluation == EVALUATION_LEARNED;
    return &pass->layers.all[pass->layer + (by_blocks ? child->size : 1)];
}

static inline MoveHistory *pass_hint_of(Pass *pass, const Child *child) {
    return &pass->hints[child->context & pass->hint_mask];
}

static inline bool pass_has_hint(Pass *pass, const Child *child) {
    const MoveHistory *hint = pass_hint_of(pass, child);
    return (hint->check == child->context >> 16) & (pass->layer - hint->layer <= HINT_LAYERS);
}

#endif
