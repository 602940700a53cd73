/* Reads a game back from the automata, from the last column to the first. */
#ifndef SAMEBOT_SEARCH_TRANSFER_TRACE_H
#define SAMEBOT_SEARCH_TRANSFER_TRACE_H

#include "search/transfer/border.h"

typedef struct {
    Move move;
    uint32_t take; /* from the column that was traced last, or TRACE_NO_TAKE */
} Click;

#define TRACE_NO_TAKE UINT32_MAX

/* The clicks that touch the columns traced so far, in an order in which they can be played. */
typedef struct {
    Click *clicks; /* with room for one a block */
    uint32_t count;
    Vector rests;
} Trace;

/* Adds column x, whose automaton is `left`. False if memory runs out. */
bool trace_column(Trace *trace, Worker *worker, Border *border, const Automaton *left,
                  const ColumnGraph *right, uint16_t x);

#endif
