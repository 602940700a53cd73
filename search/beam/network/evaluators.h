/* The ways of ranking positions that are worth trying on a task. */
#ifndef SAMEBOT_SEARCH_BEAM_NETWORK_EVALUATORS_H
#define SAMEBOT_SEARCH_BEAM_NETWORK_EVALUATORS_H

#include "search/beam/network/model.h"
#include "search/worker.h"

enum { EVALUATORS_MOST = 6 };

typedef struct {
    Evaluation evaluation;
    ModelId model; /* MODEL_COUNT for whichever suits the position and its scores */
} Evaluator;

/* The likeliest to win comes first. */
typedef struct {
    Evaluator all[EVALUATORS_MOST];
    uint32_t count;
} Evaluators;

Evaluators evaluators_for(const Task *task, Evaluation asked);

/* The evaluator with the model that it takes on this position. */
Evaluator evaluator_on(Evaluator evaluator, const Worker *worker, const Field *field);

#endif
