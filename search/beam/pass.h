/* One pass of the beam, from a position to the end of the game. */
#ifndef SAMEBOT_SEARCH_BEAM_PASS_H
#define SAMEBOT_SEARCH_BEAM_PASS_H

#include "search/beam/network/evaluators.h"
#include "search/beam/team.h"
#include "search/plan.h"
#include "search/worker.h"

/* The learned evaluation has a layer for each number of blocks removed, the others one a move. */
typedef struct {
    Evaluator evaluator;
    Plan plan;
    uint32_t width;      /* narrowed where memory or time is short */
    bool is_width_given; /* by the user, so that it holds if the run has no end */
    int32_t noise;       /* the most points that chance adds to a rank, so that passes differ */
} PassStyle;

typedef struct {
    bool is_finished;   /* else the pass was cut short, and this is its most promising line */
    bool is_exhaustive; /* no position was ever dropped for its rank */
    Outcome outcome;    /* of the whole game */
    uint32_t width;     /* that memory allowed */
    uint64_t positions;
} PassResult;

typedef struct Pass Pass;

Pass *pass_open(Worker *worker, Team *team); /* NULL if memory is short; the team may be NULL */

/* The playout's field has a move, and fits a kernel. Writes the game's further moves after the
 * playout's own, and plays none. False if there is no memory for any width. */
bool pass_run(Pass *pass, Playout *start, const PassStyle *style, PassResult *result);

#endif
