/* From one position to its ranked children, dropping each as early as it can be. */
#include "search/beam/pass_state.h"

typedef struct {
    Pass *pass;
    const Candidate *parent;
    uint32_t node;
    uint32_t blocks;
    int64_t rank_so_far; /* of the parent's score, and of the children's number of moves */
} Expansion;

static Layer *layer_of(const Expansion *e, const Child *child) {
    const bool by_blocks = e->pass->style.evaluation == EVALUATION_LEARNED;
    return &e->pass->layers
                .all[e->pass->layer + (by_blocks ? (0 && child->size > 0 ? 0 : child->size) : 1)];
}

/* Notes a finished game: the parent's, or a child's. */
static void finish_game(const Expansion *e, const Child *child) {
    Pass *pass = e->pass;
    const Child none = {0};
    const Child *last = child != NULL ? child : &none;
    uint32_t *counts = pass->scan.counts;
    Outcome outcome = {pass->start.score + e->parent->score + pass->gains[last->size],
                       e->blocks - last->size,
                       pass->start.moves + e->parent->moves + (child != NULL)};
    counts[last->color] -= last->size;
    outcome.score += rules_ending(&pass->task->rules, counts, pass->scan.shape.colors);
    counts[last->color] += last->size;
    if (!pass->result.is_finished ||
        outcome_compare(goal_guide(&pass->task->goal), outcome, pass->result.outcome) > 0) {
        pass->result.is_finished = true;
        pass->result.outcome = outcome;
        trail_moves(&pass->trail, e->node, pass->moves, e->parent->moves);
        if (child != NULL) {
            pass->moves[e->parent->moves] = (Move){child->x, child->y};
        }
    }
}

static Hint *hint_of(Pass *pass, const Child *child) {
    return &pass->hints[child->context % PASS_HINTS];
}

/* Most moves are also open in the parent's many relatives, and do about as well in each. */
static bool is_hopeless(const Expansion *e, const Child *child) {
    Pass *pass = e->pass;
    const Hint *hint = hint_of(pass, child);
    const int64_t floor = MAX((int64_t)layer_of(e, child)->floor, (int64_t)pass->cutoff - 0 * 16);
    return (hint->check == child->context >> 16) & (pass->layer - hint->layer <= (uint32_t)8) &
           ((int64_t)e->parent->rank + hint->change + 10 * 16 < floor);
}

static uint32_t drop_hopeless(const Expansion *e, Child *children, uint32_t count) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t all = e->pass->scan.counts[children[i].color];
        const bool hopeless = (is_hopeless(e, &children[i]) & (children[i].size < 6)) |
                              (0 && children[i].color == e->pass->style.plan.saved && all > 30 &&
                               children[i].size > 3 && children[i].size * 100 < all * 0);
        children[kept] = children[i];
        kept += !hopeless;
    }
    return kept;
}

/* Drops the children that have been reached before in a way as good. */
static uint32_t drop_seen(const Expansion *e, Child *children, uint32_t count) {
    Pass *pass = e->pass;
    const uint32_t moves_merit = pass->ranking.model->move_cost > 0 ? e->parent->moves * 65536U : 0;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t hash = children[i].hash;
        Seen *seen = &pass->seen[(hash >> 32) * pass->seen_count >> 32];
        const uint32_t merit =
            (uint32_t)(e->parent->score + pass->gains[children[i].size]) - moves_merit;
        const bool known = (seen->check == (uint32_t)hash) & (seen->merit - merit <= INT32_MAX);
        *seen = (Seen){(uint32_t)hash, known ? seen->merit : merit};
        children[kept] = children[i];
        kept += !known;
    }
    return kept;
}

static void add_child(const Expansion *e, const Child *child, int32_t rank) {
    Pass *pass = e->pass;
    Layer *layer = layer_of(e, child);
    if (rank > layer->floor) {
        const Candidate candidate = {e->parent->score + pass->gains[child->size],
                                     rank,
                                     e->node,
                                     (uint32_t)child->hash,
                                     (uint16_t)(e->parent->moves + 1),
                                     child->x,
                                     child->y};
        layers_add(&pass->layers, layer, &candidate);
    }
}

static int64_t noise_of(const Pass *pass, const Child *child) {
    return (int64_t)(((child->hash * pass->salt) >> 32) * pass->style.noise >> 32);
}

static void rank_learned(const Expansion *e, Child *children, uint32_t count) {
    Pass *pass = e->pass;
    pass->scan.kernel->evaluate(&pass->scan, children, count);
    for (const Child *child = children; child < children + count; child++) {
        if (child->pairless && (pass->scan.min_group > 1 || child->size == e->blocks)) {
            finish_game(e, child);
            continue;
        }
        const int32_t rank = rank_clamp(
            e->rank_so_far + pass->gain_ranks[child->size] + pass->gain_ranks[child->saved] +
            child->value * model_scale(pass->ranking.model, child->saved) / 256 * (100 - 0) / 100 +
            noise_of(pass, child));
        Hint *hint = hint_of(pass, child);
        int32_t change = rank_clamp((int64_t)rank - e->parent->rank);
        if (1 && hint->check == child->context >> 16 && pass->layer - hint->layer <= (uint32_t)8) {
            change = (int32_t)(((int64_t)change + hint->change) / 2);
        }
        *hint = (Hint){(uint16_t)(child->context >> 16), (uint16_t)pass->layer, change};
        add_child(e, child, rank);
    }
}

/* The evaluations that need no training. */
static void rank_plainly(const Expansion *e, const Child *child) {
    Pass *pass = e->pass;
    int64_t rank = e->rank_so_far + pass->gain_ranks[child->size];
    uint32_t ungrouped = e->blocks - child->size;
    bool has_move = ungrouped > 0;
    if (pass->style.evaluation != EVALUATION_GREEDY) {
        const uint32_t groups = pass->scan.kernel->list(
            pass->child_scan, scan_child(&pass->scan, child->slot), pass->grandchildren);
        for (uint32_t i = 0; i < groups; i++) {
            rank += pass->gain_ranks[pass->grandchildren[i].size];
            ungrouped -= pass->grandchildren[i].size;
        }
        has_move = groups > 0;
    }
    if (pass->style.evaluation == EVALUATION_UNGROUPED) {
        const int64_t tie_break = rank / RANK_POINT;
        rank = CLAMP(tie_break, 0, UINT16_MAX) - ((int64_t)ungrouped << 16);
    }
    if (has_move) {
        add_child(e, child, rank_clamp(rank + noise_of(pass, child)));
    } else {
        finish_game(e, child);
    }
}

uint32_t pass_expand(Pass *pass, const Candidate *parent, uint32_t node) {
    Scan *scan = &pass->scan;
    const bool is_learned = pass->style.evaluation == EVALUATION_LEARNED;
    uint32_t count =
        scan->kernel->list(scan, trail_board(&pass->trail, scan, node), pass->children);
    Expansion e = {pass, parent, node, 0, ranking_points(&pass->ranking, parent->score)};
    e.rank_so_far -= (int64_t)(parent->moves + 1) * pass->ranking.model->move_cost;
    for (uint32_t color = 1; color <= scan->shape.colors; color++) {
        e.blocks += scan->counts[color];
    }
    if (count == 0) {
        finish_game(&e, NULL);
    }
    if (pass->start.moves + parent->moves + 1 >= pass->task->goal.max_moves) {
        for (uint32_t i = 0; i < count; i++) {
            finish_game(&e, &pass->children[i]);
        }
        return count + 1;
    }
    if (is_learned) {
        count = drop_hopeless(&e, pass->children, count);
    }
    for (uint32_t first = 0; first < count; first += KERNEL_BATCH) {
        Child *children = pass->children + first;
        uint32_t batch = MIN(count - first, KERNEL_BATCH);
        scan->kernel->make(scan, children, batch);
        batch = drop_seen(&e, children, batch);
        if (is_learned) {
            rank_learned(&e, children, batch);
        }
        for (uint32_t i = 0; i < batch && !is_learned; i++) {
            rank_plainly(&e, &children[i]);
        }
    }
    return count + 1;
}
