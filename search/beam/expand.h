/* Expands one position: its children are made, ranked and added to the coming layers. A child that
 * cannot get into its layer is dropped as early as possible. */
#ifndef SAMEBOT_SEARCH_BEAM_EXPAND_H
#define SAMEBOT_SEARCH_BEAM_EXPAND_H

#include "search/beam/network/ranker.h"
#include "search/beam/tables.h"

/* The best finished game that has been met. */
typedef struct {
    bool exists;
    Outcome outcome; /* of the whole game */
    Move *moves;     /* those after the start */
} Ending;

enum { OUTBOX_ROOM = 2 * KERNEL_MAX_BLOCKS };

/* Candidates on their way to layers that several workers fill. */
typedef struct {
    uint32_t count;
    Candidate candidates[OUTBOX_ROOM];
    uint16_t layers[OUTBOX_ROOM];
} Outbox;

/* The caller sets all but the buffers. */
typedef struct {
    Ranker *ranker;
    PassTables *tables;
    Outbox *outbox; /* NULL to fill the layers at once */
    const Playout *start;
    uint32_t layer;
    int32_t cutoff; /* the lowest rank in that layer, if moves are to be pruned; else INT32_MIN */
    uint32_t few_moves; /* a position with at most so many moves tries them all */
    Ending ending;
    Child children[KERNEL_MAX_BLOCKS + 1], picked[KERNEL_MAX_BLOCKS + 1];
} Expander;

/* Expands a node of the tree, whose board this is. Returns the positions made. */
uint32_t expand_node(Expander *expander, const Candidate *parent, uint32_t node,
                     const uint64_t *board);

#endif
