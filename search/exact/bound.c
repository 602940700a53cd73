#include "search/exact/bound.h"

#include "base/numbers.h"

/* Up to this count every split into groups is tried, which takes quadratic time. Above it, each
 * block is taken to earn as much as it does in the group that pays the most for a block. */
enum { BOUND_MOST_SPLIT = 128 };

/* The best way to split n blocks of a color into groups. Leaving them all costs `penalty`. */
static Potential bound_best_split(const Bound *bound, int64_t penalty, uint32_t n) {
    const BoundRow *rows = bound->rows;
    Potential best = {.any = -penalty, .cleared = rows[n].group, .blocks = n, .colors = 1};
    for (uint32_t size = bound->rules.min_group; size <= n; size++) {
        const Potential *rest = &rows[n - size].color;
        best.any = MAX(best.any, rows[size].group + rest->any);
        if (rest->stuck == 0) {
            best.cleared = MAX(best.cleared, rows[size].group + rest->cleared);
        }
    }
    return best;
}

static void bound_fill(Bound *bound, uint32_t blocks) {
    const Rules *rules = &bound->rules;
    int64_t per_block = 0; /* the most that a block earns in any group so far, rounded up */
    int64_t reward = 0;    /* minus the least color penalty so far */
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
        reward = MAX(reward, -penalty);
        if (n < rules->min_group) {
            row->color = (Potential){.any = -penalty, .blocks = n, .stuck = n};
            continue;
        }
        per_block = MAX(per_block, (row->group + n - 1) / n);
        row->color = n <= BOUND_MOST_SPLIT
                         ? bound_best_split(bound, penalty, n)
                         : (Potential){per_block * n + reward, per_block * n, n, 0, 1};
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
