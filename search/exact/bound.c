#include "search/exact/bound.h"

#include "base/numbers.h"

/* Up to this count every split into groups is tried, which takes time in its square. */
enum { BOUND_MOST_SPLIT = 128 };

/* `penalties` holds the color penalty of each count up to n. */
static Potential bound_best_split(const Bound *bound, const int64_t *penalties, uint32_t n) {
    const BoundRow *rows = bound->rows;
    const uint32_t min_group = bound->rules.min_group;
    if (n < min_group) {
        return (Potential){.any = -penalties[n], .blocks = n, .stuck = n};
    }
    Potential best = {.any = -penalties[n], .cleared = rows[n].group, .blocks = n, .colors = 1};
    for (uint32_t size = min_group; size <= n; size++) {
        const Potential *rest = &rows[n - size].color;
        best.any = MAX(best.any, rows[size].group + rest->any);
        if (rest->stuck == 0) {
            best.cleared = MAX(best.cleared, rows[size].group + rest->cleared);
        }
    }
    return best;
}

/* For larger counts: no block earns more than in the group that pays the most for each. */
typedef struct {
    int64_t per_block; /* rounded up, and at least 0 */
    int64_t reward;    /* minus the least color penalty, and at least 0 */
} BoundRate;

static Potential bound_by_rate(const Bound *bound, BoundRate rate, int64_t penalty, uint32_t n) {
    if (n < bound->rules.min_group) {
        return (Potential){.any = -penalty, .blocks = n, .stuck = n};
    }
    return (Potential){rate.per_block * n + rate.reward, rate.per_block * n, n, 0, 1};
}

static void bound_fill(Bound *bound, uint32_t blocks) {
    const Rules *rules = &bound->rules;
    int64_t penalties[BOUND_MOST_SPLIT + 1] = {0};
    BoundRate rate = {0, 0};
    bound->rows[0] = (BoundRow){.relief = 0};
    bound->clearing = rules_leftover(rules, 0);
    bound->relief = rules_leftover(rules, 1);
    for (uint32_t n = 1; n <= blocks; n++) {
        bound->relief = MAX(bound->relief, rules_leftover(rules, n));
        if (n > bound->last_row) {
            continue;
        }
        BoundRow *row = &bound->rows[n];
        const int64_t penalty = poly_at(&rules->color_penalty, n);
        row->group = rules_group(rules, n);
        row->relief = bound->relief;
        rate.reward = MAX(rate.reward, -penalty);
        if (n >= rules->min_group) {
            rate.per_block = MAX(rate.per_block, (row->group + n - 1) / n);
        }
        if (n <= BOUND_MOST_SPLIT) {
            penalties[n] = penalty;
            row->color = bound_best_split(bound, penalties, n);
        } else {
            row->color = bound_by_rate(bound, rate, penalty, n);
        }
    }
}

bool bound_open(Bound *bound, Worker *worker) {
    const Task *task = worker_task(worker);
    *bound = (Bound){.goal = task->goal, .rules = task->rules};
    bound->last_row = field_commonest_count(task->field);
    bound->rows = worker_alloc(worker, (bound->last_row + (size_t)1) * sizeof *bound->rows);
    if (bound->rows == NULL) {
        return false;
    }
    bound_fill(bound, task->field->blocks);
    return true;
}

Potential bound_potential(const Bound *bound, const uint32_t *counts, uint32_t colors) {
    Potential sum = {0};
    for (uint32_t color = 1; color <= colors; color++) {
        const Potential *part = &bound->rows[counts[color]].color;
        sum =
            (Potential){sum.any + part->any, sum.cleared + part->cleared, sum.blocks + part->blocks,
                        sum.stuck + part->stuck, sum.colors + part->colors};
    }
    return sum;
}
