/* Extends the transfer by one column: from the automaton of a column to that of the next. */
#ifndef SAMEBOT_SEARCH_TRANSFER_EXTEND_H
#define SAMEBOT_SEARCH_TRANSFER_EXTEND_H

#include "search/transfer/border.h"

typedef enum {
    EXTEND_DONE,
    EXTEND_HOPELESS, /* no path is within the limits */
    EXTEND_CUT,      /* by worker_spend */
    EXTEND_NO_MEMORY,
} ExtendStatus;

/* The limits within which the new automaton must give every path its true weight. It may lack the
 * paths beyond them, or overrate those. */
typedef struct {
    uint32_t most_clicks;
    uint32_t slack;   /* clicks more than the best path has; at most EXTEND_MOST_SLACK */
    uint32_t toll;    /* clicks charged against both limits for each gap of a take */
    bool has_dropped; /* set by extend: the slack dropped what most_clicks would have kept */
} ExtendLimits;

enum { EXTEND_MOST_SLACK = 60 }; /* so that all weights fit in a byte */

/* Memory that is reused from column to column. It begins zeroed. */
typedef struct {
    Border border;
    Catalog subsets, states;
    Vector rests, nodes, heads, edges, weights, marks, words;
} Extender;

/* Fills `next`, whose column the caller has set. */
ExtendStatus extend(Extender *extender, Worker *worker, const Automaton *last, Automaton *next,
                    ExtendLimits *limits);

#endif
