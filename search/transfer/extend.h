/* One step of the transfer: from the automaton of a column to that of the next. */
#ifndef SAMEBOT_SEARCH_TRANSFER_EXTEND_H
#define SAMEBOT_SEARCH_TRANSFER_EXTEND_H

#include "search/transfer/border.h"

typedef enum {
    EXTEND_DONE,
    EXTEND_HOPELESS, /* no path is within the limits */
    EXTEND_CUT,      /* by worker_spend */
    EXTEND_NO_MEMORY,
} ExtendStatus;

/* Which paths the new automaton must weigh rightly. It may lack the others, or overrate them. */
typedef struct {
    uint32_t most_clicks;
    uint32_t slack;   /* clicks more than the best path has; at most EXTEND_MOST_SLACK */
    uint32_t toll;    /* clicks that count against both for each part that a take has beyond one */
    bool has_dropped; /* the step sets it if the slack dropped what most_clicks would have kept */
} ExtendLimits;

enum { EXTEND_MOST_SLACK = 60 }; /* so that all weights fit in a byte */

/* Memory that the steps reuse. All zero is a new one. */
typedef struct {
    Border border;
    Catalog subsets, states;
    Vector rests, nodes, heads, edges, weights, marks, words;
} Extender;

/* Fills `next`, whose column is set. */
ExtendStatus extend(Extender *extender, Worker *worker, const Automaton *last, Automaton *next,
                    ExtendLimits *limits);

#endif
