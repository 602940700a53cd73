#include <string.h>

#include "search/beam/pass_state.h"

enum {
    PASS_POSITIONS_A_REVIEW = 4096, /* the width is reviewed at most this often */
    PASS_LAYERS_A_REVIEW = 2,
};

static void pass_prepare_ranks(Pass *pass) {
    const Field *field = pass->start.field;
    const Rules *rules = &pass->task->rules;
    const Model *model = &model_table[pass->style.model];
    pass->scan.network = model->network;
    plan_apply(pass->style.plan, pass->scan.priority);
    pass->ranking = ranking_make(model, rules, field);
    pass->salt = rng_next(worker_rng(pass->worker)) | 1;
    pass->gains[0] = pass->gain_ranks[0] = 0;
    for (uint32_t color = 1, size = 1; color <= field->colors; color++) {
        for (; size <= field->counts[color]; size++) {
            pass->gains[size] = rules_group(rules, size);
            pass->gain_ranks[size] = rank_clamp(ranking_points(&pass->ranking, pass->gains[size]));
        }
    }
}

/* The width at which the rest of the pass still fits the budget, if `expanded` positions have just
 * cost `cost`. Those to come will have fewer children. */
static uint32_t pass_affordable_width(const Pass *pass, uint64_t cost, uint64_t expanded) {
    if (worker_is_open_ended(pass->worker) && pass->style.is_width_given) {
        return pass->layers.width; /* the width that was asked for, with all the time it needs */
    }
    const uint32_t layers_left = pass->layers.count - pass->layer;
    const uint64_t cost_a_width = cost * layers_left * 2 / 3 / MAX(expanded, 1) + 1;
    const uint64_t width = worker_budget(pass->worker) / cost_a_width;
    return (uint32_t)CLAMP(width, 1, pass->layers.width);
}

static const Layer *pass_open_layer(Pass *pass, uint32_t width) {
    Trail *trail = &pass->trail;
    const uint64_t later = pass->layers.count - pass->layer - 1;
    const uint64_t taper = pass->style.taper;
    if (later < taper && !pass->result.is_exhaustive) {
        width = MIN(width, (uint32_t)(pass->layers.width * (taper + 3 * later) / (4 * taper)) + 1);
    }
    if (trail->capacity - trail->count < MIN(width, pass->layers.all[pass->layer].count)) {
        trail_collect(trail, &pass->layers, pass->layer);
    }
    /* Enough nodes stay free for one in each layer to come. */
    const uint32_t free_nodes = trail->capacity - trail->count;
    const Layer *layer =
        layers_open(&pass->layers, pass->layer, MIN(width, free_nodes - (uint32_t)later));
    pass->cutoff = layer->floor;
    pass->result.is_exhaustive &= layer->floor == INT32_MIN;
    return layer;
}

/* With no finished game to show, the result is the best line of the layer that was cut short. */
static void pass_give_up(Pass *pass, const Layer *layer) {
    const Candidate *best = layer->items;
    pass->result.is_exhaustive = false;
    if (pass->result.is_finished) {
        return;
    }
    for (uint32_t i = 1; i < MIN(layer->count, 1U << 16); i++) {
        best = layer->items[i].rank > best->rank ? &layer->items[i] : best;
    }
    trail_moves(&pass->trail, best->parent, pass->moves, best->moves - 1U);
    pass->moves[best->moves - 1] = (Move){best->x, best->y};
    pass->result.outcome.moves = pass->start.moves + best->moves;
}

/* False if the round ended first. */
static bool pass_expand_layer(Pass *pass, const Layer *layer) {
    const uint32_t first = pass->trail.count;
    const bool is_crowded =
        pass->style.evaluation == EVALUATION_LEARNED && !pass->result.is_exhaustive;
    for (uint32_t i = 0; i < layer->count; i++) {
        trail_add(&pass->trail, &layer->items[i]);
    }
    if (is_crowded) {
        diversity_count(&pass->diversity, &pass->trail, &pass->scan, first, layer->count);
    }
    for (uint32_t i = 0; i < layer->count; i++) {
        const uint32_t made = pass_expand(pass, &layer->items[i], first + i, is_crowded);
        pass->result.positions += made;
        if (!worker_spend(pass->worker, made)) {
            return false;
        }
    }
    return true;
}

static void pass_walk(Pass *pass) {
    const Candidate root = {0};
    uint32_t width = pass->layers.width;
    pass->layer = 0;
    pass->cutoff = layers_open(&pass->layers, 0, width)->floor;
    pass->result.positions = pass_expand(pass, &root, 0, false);
    /* The root has no rank, so its moves have left no true hints. */
    memset(pass->hints, 0, (pass->hint_mask + (size_t)1) * sizeof(MoveHistory));
    worker_spend(pass->worker, pass->result.positions);
    uint64_t cost = 0;
    uint64_t expanded = 0;
    for (pass->layer = 1; pass->layer < pass->layers.count; pass->layer++) {
        const Layer *layer = pass_open_layer(pass, width);
        const uint64_t before = pass->result.positions;
        if (!pass_expand_layer(pass, layer)) {
            pass_give_up(pass, layer);
            return;
        }
        cost += pass->result.positions - before;
        expanded += layer->count;
        if (cost > PASS_POSITIONS_A_REVIEW && pass->layer % PASS_LAYERS_A_REVIEW == 0) {
            width = pass_affordable_width(pass, cost, expanded);
            cost = expanded = 0;
        }
    }
}

bool pass_run(Pass *pass, const PassStart *start, const PassStyle *style, Move *moves,
              PassResult *result) {
    Shape shape;
    pass->start = *start;
    pass->style = *style;
    pass->moves = moves;
    kernel_shape(start->field, &shape);
    scan_init(&pass->scan, worker_settings(pass->worker)->backend, &shape,
              pass->task->rules.min_group);
    if (!pass_lay_out(pass)) {
        return false;
    }
    pass_prepare_ranks(pass);
    pass->result = (PassResult){.is_exhaustive = true, .width = pass->layers.width};
    pass_walk(pass);
    *result = pass->result;
    return true;
}

Pass *pass_open(Worker *worker) {
    Pass *pass = worker_alloc(worker, sizeof *pass);
    if (pass != NULL) {
        pass->worker = worker;
        pass->task = worker_task(worker);
        pass->parameters = worker_parameters(worker);
    }
    return pass;
}
