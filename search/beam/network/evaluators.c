#include "search/beam/network/evaluators.h"

#include "search/traits.h"

static void evaluators_add(Evaluators *evaluators, Evaluation evaluation, ModelId model) {
    evaluators->all[evaluators->count++] = (Evaluator){evaluation, model};
}

/* The networks have seen only random boards, on which few blocks lie under their own color. */
static bool is_picture(const Field *field) {
    return traits_stacked(field) * 2 > field->blocks;
}

Evaluators evaluators_for(const Task *task, Evaluation asked) {
    Evaluators evaluators = {.count = 0};
    if (asked != EVALUATION_LEARNED) {
        evaluators_add(&evaluators, asked, MODEL_COUNT);
        return evaluators;
    }
    const Rules *rules = &task->rules;
    const Objective guide = goal_guide(&task->goal);
    const bool gathers = rules_reward_gathering(rules, task->field);
    const bool is_short = task->goal.max_moves < task->field->blocks / 3;
    const bool is_unusual =
        is_short || !gathers || rules->min_group != 2 || is_picture(task->field);
    if (guide == OBJECTIVE_MOVES || (guide == OBJECTIVE_BLOCKS && is_short)) {
        evaluators_add(&evaluators, EVALUATION_LEARNED, MODEL_MOVES);
    }
    if (guide != OBJECTIVE_SCORE) {
        evaluators_add(&evaluators, EVALUATION_LEARNED, MODEL_BLOCKS);
    }
    if (guide != OBJECTIVE_MOVES) {
        evaluators_add(&evaluators, EVALUATION_LEARNED, MODEL_COUNT);
    }
    if (guide == OBJECTIVE_SCORE && is_unusual) {
        evaluators_add(&evaluators, EVALUATION_POTENTIAL, MODEL_COUNT);
        evaluators_add(&evaluators, EVALUATION_GREEDY, MODEL_COUNT);
        evaluators_add(&evaluators, EVALUATION_LEARNED, MODEL_BLOCKS);
    }
    if (guide != OBJECTIVE_SCORE && rules->min_group > 2) {
        evaluators_add(&evaluators, EVALUATION_UNGROUPED, MODEL_COUNT);
    }
    return evaluators;
}

Evaluator evaluator_on(Evaluator evaluator, const Worker *worker, const Field *field) {
    const int32_t off = worker_parameters(worker)->beam_models_off;
    ModelId model = evaluator.model;
    if (model == MODEL_COUNT || (off >> model & 1) != 0) {
        model = model_for_score(&worker_task(worker)->rules, field);
    }
    if ((off >> model & 1) != 0) {
        model = model == MODEL_CONTEST ? MODEL_STANDARD : MODEL_CONTEST;
    }
    return (Evaluator){evaluator.evaluation, model};
}
