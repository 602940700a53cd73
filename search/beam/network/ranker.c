#include "search/beam/network/ranker.h"

bool ranker_prepare(Ranker *ranker, Worker *worker, const Field *field, Evaluator evaluator,
                    Plan plan, uint32_t noise) {
    const Rules *rules = &worker_task(worker)->rules;
    const Backend backend = worker_settings(worker)->backend;
    const Model *model = &model_table[evaluator.model];
    Shape shape;
    kernel_shape(field, &shape);
    if (evaluator.evaluation == EVALUATION_POTENTIAL ||
        evaluator.evaluation == EVALUATION_UNGROUPED) {
        if (ranker->child_scan == NULL &&
            (ranker->child_scan = worker_alloc(worker, sizeof(ChildScan))) == NULL) {
            return false;
        }
        scan_init(&ranker->child_scan->scan, backend, &shape, rules);
    }
    scan_init(&ranker->scan, backend, &shape, rules);
    features_init(&ranker->features, &ranker->scan, model->network, plan);
    ranker->evaluator = evaluator;
    ranker->plan = plan;
    ranker->ranking = ranking_make(model, rules, field);
    ranker->noise = noise;
    ranker->salt = rng_next(worker_rng(worker)) | 1;
    for (uint32_t size = field_commonest_count(field); size > 0; size--) {
        ranker->gains[size] = rules_group(rules, size);
        ranker->gain_ranks[size] =
            rank_clamp(ranking_points(&ranker->ranking, ranker->gains[size]));
    }
    return true;
}

/* Mostly small and now and then large, and always the same for a position within a pass. */
static int64_t ranker_noise(const Ranker *ranker, const Child *child) {
    const uint64_t chance = child->hash * ranker->salt >> 32;
    return (int64_t)(((chance * chance >> 32) * chance >> 32) * ranker->noise >> 32);
}

/* The evaluations that need no training. */
static int32_t ranker_rank_plainly(Ranker *ranker, int64_t base, uint32_t blocks,
                                   const Child *child) {
    int64_t rank = base + ranker->gain_ranks[child->size];
    uint32_t ungrouped = blocks - child->size;
    bool has_move = ungrouped > 0;
    if (ranker->evaluator.evaluation != EVALUATION_GREEDY) {
        Child *groups = ranker->child_scan->groups;
        const uint32_t count = ranker->scan.kernel->list(
            &ranker->child_scan->scan, scan_child(&ranker->scan, child->slot), groups);
        for (uint32_t i = 0; i < count; i++) {
            rank += ranker->gain_ranks[groups[i].size];
            ungrouped -= groups[i].size;
        }
        has_move = count > 0;
    }
    if (ranker->evaluator.evaluation == EVALUATION_UNGROUPED) {
        const int64_t tie_break = rank / RANK_POINT;
        rank = CLAMP(tie_break, 0, UINT16_MAX) - ((int64_t)ungrouped << 16);
    }
    return has_move ? rank_clamp(rank + ranker_noise(ranker, child)) : RANK_FINISHED;
}

void ranker_rank(Ranker *ranker, int64_t base, uint32_t blocks, Child *children, uint32_t count) {
    if (ranker->evaluator.evaluation != EVALUATION_LEARNED) {
        for (Child *child = children; child < children + count; child++) {
            child->value = ranker_rank_plainly(ranker, base, blocks, child);
        }
        return;
    }
    ranker->scan.kernel->evaluate(&ranker->features, &ranker->scan, children, count);
    for (Child *child = children; child < children + count; child++) {
        const int64_t known =
            base + ranker->gain_ranks[child->size] + ranker->gain_ranks[child->saved];
        child->value = child->pairless && (ranker->scan.min_group > 1 || child->size == blocks)
                           ? RANK_FINISHED
                           : rank_clamp(known + child->value + ranker_noise(ranker, child));
    }
}
