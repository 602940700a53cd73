/* What the parts of a pass share: pass.c lays it out and walks the layers, expand.c fills them. */
#ifndef SAMEBOT_SEARCH_BEAM_PASS_STATE_H
#define SAMEBOT_SEARCH_BEAM_PASS_STATE_H

#include "search/beam/pass.h"
#include "search/beam/trail.h"

/* A position that has been ranked, and the low bits of the merit of the way to it. */
typedef struct {
    uint32_t check, merit;
} Seen;

/* How much a move changed the rank when it was last tried in the same surroundings. */
typedef struct {
    uint16_t check, layer;
    int32_t change;
} Hint;

enum { PASS_HINTS = 1 << 13 };

struct Pass {
    Scan scan;
    Child children[KERNEL_MAX_BLOCKS + 1];
    Hint hints[PASS_HINTS];
    int64_t gains[KERNEL_MAX_BLOCKS + 1]; /* by group size */
    int32_t gain_ranks[KERNEL_MAX_BLOCKS + 1];

    Worker *worker;
    const Task *task;
    void *arena; /* holds the layers, the trail and what follows */
    size_t arena_bytes;
    Layers layers;
    Trail trail;
    Seen *seen;
    uint32_t seen_count;
    Scan *child_scan; /* these two only for evaluations that list a child's own groups */
    Child *grandchildren;

    PassStart start;
    PassStyle style;
    Ranking ranking;
    uint64_t salt;
    uint32_t layer;
    int32_t cutoff; /* the lowest rank in this layer, if it is full */
    Move *moves;
    PassResult result;
};

/* Ranks the children of a node and adds them to the layers. Returns the positions made. */
uint32_t pass_expand(Pass *pass, const Candidate *parent, uint32_t node);

#endif
