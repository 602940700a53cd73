/* Ranks a desk's moves by one step or several, a child at a time so that a round can pause. */
#ifndef SAMEBOT_SEARCH_CLASSIC_JUDGE_H
#define SAMEBOT_SEARCH_CLASSIC_JUDGE_H

#include "search/positions/desk.h"
#include "steps/step.h"

/* One step's two best moves so far, as indexes into the desk's groups. */
typedef struct {
    StepCost *cost;
    uint32_t moves[2];
    int64_t costs[2];
} Verdict;

typedef struct {
    Desk desk;
    Field child;
    Prospect prospect;
    Verdict verdicts[STEP_COUNT];
    uint32_t steps;
    uint32_t judged, moves; /* equal between positions */
} Judge;

/* False, with nothing left to close, when memory runs out. */
bool judge_open(Judge *judge, Worker *worker);
void judge_close(Judge *judge);

/* Each also drops a position that was half judged. */
void judge_by(Judge *judge, StepCost *cost);
void judge_by_every_step(Judge *judge);

static inline bool judge_is_busy(const Judge *judge) {
    return judge->judged < judge->moves;
}

/* Takes up the desk's position. False if the game is finished. */
bool judge_begin(Judge *judge);

/* One position's worth of work. True once the verdicts stand. */
bool judge_advance(Judge *judge);

/* One position's worth of following the first step's first choice. At the end of the game it
 * offers that and returns false. */
bool judge_follow(Judge *judge);

#endif
