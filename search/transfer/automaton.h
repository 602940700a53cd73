/* All that the columns up to one of them can do, as the next column sees it: a minimal weighted
 * automaton that reads that column's takes. A path's weight is the fewest clicks that clear all
 * those columns with these takes, if the columns beyond join whatever parts are still apart. */
#ifndef SAMEBOT_SEARCH_TRANSFER_AUTOMATON_H
#define SAMEBOT_SEARCH_TRANSFER_AUTOMATON_H

#include "search/transfer/column.h"

enum { AUTOMATON_NEVER = 255 }; /* the weight of a path that does not exist */

typedef struct {
    uint32_t take;
    uint32_t to : 24, weight : 8;
} Edge;

/* State 0 is the end, and no edge leads to a higher number. A state's first edge is a loop of
 * weight 1 that reads the idle take, for a click that begins in the next column. From every state
 * some path to the end weighs nothing. */
typedef struct {
    const ColumnGraph *column;
    Vector firsts; /* the index of each state's first edge, and then the number of edges */
    Vector edges;
    uint32_t state_count;
    uint32_t start;
    uint32_t clicks; /* to be added to every path */
} Automaton;

static inline const Edge *automaton_edges(const Automaton *automaton, uint32_t state) {
    return (const Edge *)automaton->edges.data + ((const uint32_t *)automaton->firsts.data)[state];
}

/* Adds a state of this pile, with its loop and then these edges. False if memory runs out. */
static inline bool automaton_add(Automaton *automaton, Worker *worker, uint32_t pile,
                                 const Edge *edges, uint32_t count) {
    const uint32_t state = automaton->state_count;
    if (!vector_reserve(&automaton->firsts, worker, (state + 2) * sizeof(uint32_t))) {
        return false;
    }
    uint32_t *firsts = automaton->firsts.data;
    firsts[state + 1] = firsts[state] + 1 + count;
    if (!vector_reserve(&automaton->edges, worker, firsts[state + 1] * sizeof *edges)) {
        return false;
    }
    Edge *added = (Edge *)automaton->edges.data + firsts[state];
    added[0] = (Edge){column_pile(automaton->column, pile)->first_take, state & 0xFFFFFF, 1};
    for (uint32_t i = 0; i < count; i++) {
        added[1 + i] = edges[i];
    }
    automaton->state_count++;
    return true;
}

#endif
