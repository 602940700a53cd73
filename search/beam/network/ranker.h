/* Ranks the children of a position by any evaluator. */
#ifndef SAMEBOT_SEARCH_BEAM_NETWORK_RANKER_H
#define SAMEBOT_SEARCH_BEAM_NETWORK_RANKER_H

#include "search/beam/network/evaluators.h"
#include "search/beam/network/features.h"

#define RANK_FINISHED INT32_MIN /* of a child that has no move */

/* For the evaluations that list a child's own groups. */
typedef struct {
    Scan scan;
    Child groups[KERNEL_MAX_BLOCKS + 1];
} ChildScan;

/* All zero is ready for ranker_prepare. */
typedef struct {
    Scan scan;
    Features features;
    ChildScan *child_scan;
    int64_t gains[KERNEL_MAX_BLOCKS + 1]; /* by group size */
    int32_t gain_ranks[KERNEL_MAX_BLOCKS + 1];
    Evaluator evaluator;
    Plan plan;
    Ranking ranking;
    uint32_t noise; /* the most that chance adds to a rank */
    uint64_t salt;
} Ranker;

/* Sets the scan up for a field that fits a kernel. False if memory is short. */
bool ranker_prepare(Ranker *ranker, Worker *worker, const Field *field, Evaluator evaluator,
                    Plan plan, uint32_t noise);

/* What the children of a position with this score and number of moves have to begin with. */
static inline int64_t ranker_base(const Ranker *ranker, int64_t score, uint32_t moves) {
    return ranking_points(&ranker->ranking, score) -
           (int64_t)(moves + 1) * ranker->ranking.model->move_cost;
}

/* Makes the `value` of children of the scan's last `make` their rank. Their parent has `blocks`. */
void ranker_rank(Ranker *ranker, int64_t base, uint32_t blocks, Child *children, uint32_t count);

#endif
