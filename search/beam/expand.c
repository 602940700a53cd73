/* From one position to its ranked children, dropping each as early as it can be. */
#include "search/beam/pass_state.h"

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
    Layer *layer = pass_layer_of(pass, child);
    if (rank > layer->floor) {
        const Candidate candidate = {.score = e->parent->score + pass->gains[child->size],
                                     .rank = rank,
                                     .parent = e->node,
                                     .hash = (uint32_t)child->hash,
                                     .moves = (uint16_t)(e->parent->moves + 1),
                                     .x = child->x,
                                     .y = child->y};
        layers_add(&pass->layers, layer, &candidate);
    }
}

/* Mostly small and now and then large, and always the same for a position within a pass. */
static int64_t noise_of(const Pass *pass, const Child *child) {
    const uint64_t chance = child->hash * pass->salt >> 32;
    return (int64_t)(((chance * chance >> 32) * chance >> 32) * pass->style.noise >> 32);
}

/* A finished game gets the rank INT32_MIN, which no layer takes. */
static void rank_learned(const Expansion *e, Child *children, uint32_t count) {
    Pass *pass = e->pass;
    pass->scan.kernel->evaluate(&pass->scan, children, count);
    for (Child *child = children; child < children + count; child++) {
        MoveHistory *hint = pass_hint_of(pass, child);
        int32_t change = -RANK_LIMIT;
        if (child->pairless && (pass->scan.min_group > 1 || child->size == e->blocks)) {
            finish_game(e, child);
            child->value = INT32_MIN;
        } else {
            const int64_t guess = child->value + noise_of(pass, child) - e->crowding;
            child->value = rank_clamp(e->rank_so_far + pass->gain_ranks[child->size] +
                                      pass->gain_ranks[child->saved] + guess);
            change = rank_clamp((int64_t)child->value - e->parent->rank);
            change = pass_has_hint(pass, child) ? change / 2 + hint->change / 2 : change;
        }
        *hint = (MoveHistory){(uint16_t)(child->context >> 16), (uint16_t)pass->layer, change};
    }
}

/* The evaluations that need no training. */
static int32_t rank_plainly(const Expansion *e, const Child *child) {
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
    if (!has_move) {
        finish_game(e, child);
        return INT32_MIN;
    }
    return rank_clamp(rank + noise_of(pass, child));
}

void expansion_rank(const Expansion *e, Child *children, uint32_t count) {
    for (uint32_t first = 0; first < count; first += KERNEL_BATCH) {
        const uint32_t size = MIN(count - first, KERNEL_BATCH);
        e->pass->scan.kernel->make(&e->pass->scan, children + first, size);
        rank_learned(e, children + first, size);
    }
}

void expansion_add_ranked(const Expansion *e, Child *children, uint32_t count) {
    count = drop_seen(e, children, count);
    for (uint32_t i = 0; i < count; i++) {
        add_child(e, &children[i], children[i].value);
    }
}

void expansion_try(const Expansion *e, Child *children, uint32_t count) {
    Scan *scan = &e->pass->scan;
    const bool is_learned = e->pass->style.evaluation == EVALUATION_LEARNED;
    for (uint32_t first = 0; first < count; first += KERNEL_BATCH) {
        Child *batch = children + first;
        scan->kernel->make(scan, batch, MIN(count - first, KERNEL_BATCH));
        const uint32_t size = drop_seen(e, batch, MIN(count - first, KERNEL_BATCH));
        if (is_learned) {
            rank_learned(e, batch, size);
        }
        for (uint32_t i = 0; i < size; i++) {
            add_child(e, &batch[i], is_learned ? batch[i].value : rank_plainly(e, &batch[i]));
        }
    }
}

uint32_t pass_expand(Pass *pass, const Candidate *parent, uint32_t node, bool is_crowded) {
    Scan *scan = &pass->scan;
    const uint64_t *board = trail_board(&pass->trail, scan, node);
    uint32_t count = scan->kernel->list(scan, board, pass->children);
    Expansion e = {.pass = pass, .parent = parent, .node = node};
    e.rank_so_far = ranking_points(&pass->ranking, parent->score) -
                    (int64_t)(parent->moves + 1) * pass->ranking.model->move_cost;
    for (uint32_t color = 1; color <= scan->shape.colors; color++) {
        e.blocks += scan->counts[color];
    }
    if (is_crowded) {
        e.crowding = diversity_measure(&pass->diversity, &scan->shape, board) *
                     pass->parameters->beam_crowding * RANK_POINT / DIVERSITY_DOUBLING;
    }
    if (count == 0) {
        finish_game(&e, NULL);
    } else if (pass->start.moves + parent->moves + 1 >= pass->task->goal.max_moves) {
        for (uint32_t i = 0; i < count; i++) {
            finish_game(&e, &pass->children[i]);
        }
    } else if (is_crowded && pass->cutoff > INT32_MIN &&
               count > (uint32_t)pass->parameters->beam_few_moves) {
        count = expansion_focus(&e, count);
    } else {
        expansion_try(&e, pass->children, count);
    }
    return count + 1;
}
