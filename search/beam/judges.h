/* The ways of ranking positions that are worth trying on a task. */
#ifndef SAMEBOT_SEARCH_BEAM_JUDGES_H
#define SAMEBOT_SEARCH_BEAM_JUDGES_H

#include "search/beam/pass.h"

enum { JUDGES_MOST = 6 };

typedef struct {
    Evaluation evaluation;
    ModelId model; /* MODEL_COUNT for whichever suits the position and its scores */
} Judge;

/* The likeliest to win comes first. */
typedef struct {
    Judge all[JUDGES_MOST];
    uint32_t count;
} Judges;

Judges judges_for(const Task *task, Evaluation asked);

/* A style with its evaluation and model filled in. */
PassStyle judge_style(Judge judge, const Worker *worker, const Field *field);

#endif
