/* One pass of the beam, from a position to the end of the game. */
#ifndef SAMEBOT_SEARCH_BEAM_PASS_H
#define SAMEBOT_SEARCH_BEAM_PASS_H

#include "search/beam/network/evaluators.h"
#include "search/beam/team.h"
#include "search/plan.h"
#include "search/worker.h"

/* Under the learned evaluation, a pass has a layer for each number of blocks removed. Under the
 * others, it has a layer for each move. */
typedef struct {
    Evaluator evaluator;
    Plan plan;
    uint32_t width;      /* narrowed where memory or time is short */
    bool is_width_given; /* the user chose the width, so a run with no end keeps to it */
    int32_t noise;       /* the most points that chance adds to a rank, so that passes differ */
} PassStyle;

typedef struct {
    bool is_finished;   /* else the pass was cut short, and this is its most promising line */
    bool is_exhaustive; /* no position was ever dropped for its rank */
    Outcome outcome;    /* of the whole game */
    uint32_t width;     /* the width that fitted in memory */
    uint64_t positions;
} PassResult;

typedef struct Pass Pass;

Pass *pass_open(Worker *worker, Team *team); /* NULL if memory is short; the team may be NULL */

/* The playout's field has a move, and fits a kernel. Writes the game's further moves after the
 * playout's own, and plays none. False if there is no memory for any width. */
bool pass_run(Pass *pass, Playout *start, const PassStyle *style, PassResult *result);

#endif
