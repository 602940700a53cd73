#include "search/beam/pass.h"

#include <stdlib.h>
#include <string.h>

#include "search/beam/expand.h"

enum {
    PASS_POSITIONS_A_REVIEW = 4096, /* the width is reviewed at most this often */
    PASS_LAYERS_A_REVIEW = 2,
    PASS_LAYERS_A_CHECK = 16,
};

struct Pass {
    Ranker ranker;
    Expander expander;
    PassTables tables;
    Worker *worker;
    Team *team;
    bool is_width_given;
    PassResult result;
};

#ifndef NDEBUG
/* Whether the trail replays on the plain field to the candidate's score, and to the node's packed
 * board and hash. */
static bool pass_node_holds(Pass *pass, const Candidate *candidate, uint32_t node) {
    Scan *scan = &pass->ranker.scan;
    const Playout *start = pass->expander.start;
    const Task task = {&start->field, start->task->rules, start->task->goal};
    uint64_t packed[KERNEL_MAX_PLANES * KERNEL_MAX_WORDS];
    Playout plain;
    void *memory = malloc(playout_bytes(&task));
    if (memory == NULL) {
        return true;
    }
    playout_place(&plain, &task, memory);
    trail_moves(pass->tables.tree.nodes, node, plain.moves, candidate->moves);
    playout_replay(&plain, candidate->moves);
    kernel_pack(&scan->shape, &plain.field, packed);
    free(memory);
    const uint64_t *board = tree_board(&pass->tables.tree, scan, node);
    return plain.score == candidate->score &&
           (uint32_t)kernel_hash(scan, packed) == candidate->hash &&
           memcmp(packed, board, shape_words(&scan->shape) * sizeof *board) == 0;
}
#endif

/* The width at which the rest of the pass still fits the budget, if `expanded` positions have just
 * cost `cost`. Those to come will have fewer children. */
static uint32_t pass_affordable_width(const Pass *pass, uint64_t cost, uint64_t expanded) {
    const Layers *layers = &pass->tables.layers;
    if (pass->is_width_given && worker_is_open_ended(pass->worker)) {
        return layers->width;
    }
    const uint32_t layers_left = layers->count - pass->expander.layer;
    const uint64_t cost_a_width = cost * layers_left * 2 / 3 / MAX(expanded, 1) + 1;
    const uint32_t workers = pass->team != NULL ? worker_settings(pass->worker)->threads : 1;
    const uint64_t budget = MIN(worker_budget(pass->worker), UINT64_C(1) << 52);
    const uint64_t width = budget * workers / cost_a_width;
    return (uint32_t)CLAMP(width, 1, layers->width);
}

static const Layer *pass_open_layer(Pass *pass, uint32_t index, uint32_t width) {
    BeamTree *tree = &pass->tables.tree;
    Layers *layers = &pass->tables.layers;
    const uint64_t later = layers->count - index - 1;
    if (tree->capacity - tree->count < MIN(width, layers->all[index].count)) {
        tree_collect(tree, layers, index);
    }
    /* Enough nodes stay free for one in each layer to come. */
    const uint32_t free_nodes = tree->capacity - tree->count;
    const Layer *layer = layers_open(layers, index, MIN(width, free_nodes - (uint32_t)later));
    pass->expander.layer = index;
    pass->expander.cutoff = pass->tables.by_blocks ? layer->floor : INT32_MIN;
    pass->result.is_exhaustive &= layer->floor == INT32_MIN;
    return layer;
}

/* With no finished game to show, the result is the best line of the layer that was cut short. */
static void pass_give_up(Pass *pass, const Layer *layer) {
    Ending *ending = &pass->expander.ending;
    const Candidate *best = layer->items;
    pass->result.is_exhaustive = false;
    if (ending->exists) {
        return;
    }
    for (uint32_t i = 1; i < MIN(layer->count, 1U << 16); i++) {
        best = layer->items[i].rank > best->rank ? &layer->items[i] : best;
    }
    trail_moves(pass->tables.tree.nodes, best->parent, ending->moves, best->moves - 1U);
    ending->moves[best->moves - 1] = (Move){best->x, best->y};
    ending->outcome.moves = pass->expander.start->count + best->moves;
}

/* False if the round ended first. */
static bool pass_expand_layer(Pass *pass, const Layer *layer) {
    BeamTree *tree = &pass->tables.tree;
    Scan *scan = &pass->ranker.scan;
    const uint32_t first = tree->count;
    for (uint32_t i = 0; i < layer->count; i++) {
        tree_add(tree, &layer->items[i]);
    }
    assert(layer->count == 0 || pass->expander.layer % PASS_LAYERS_A_CHECK != 0 ||
           pass_node_holds(pass, layer->items, first));
    if (pass->team != NULL && layer->count >= TEAM_LEAST_SHARE) {
        return team_expand(pass->team, pass->worker, &pass->expander, layer, first,
                           &pass->result.positions);
    }
    for (uint32_t i = 0; i < layer->count; i++) {
        const uint64_t *board = tree_board(tree, scan, first + i);
        const uint32_t made = expand_node(&pass->expander, &layer->items[i], first + i, board);
        pass->result.positions += made;
        if (!worker_spend(pass->worker, made)) {
            return false;
        }
    }
    return true;
}

static void pass_report(const Pass *pass, const Layer *layer) {
    const Expander *expander = &pass->expander;
    Depth depth = {expander->layer, pass->tables.layers.count - 1, layer->count, INT64_MIN};
    for (uint32_t i = 0; i < layer->count; i++) {
        depth.score = MAX(depth.score, expander->start->score + layer->items[i].score);
    }
    if (layer->count > 0) {
        worker_report_depth(pass->worker, depth);
    }
}

static void pass_walk(Pass *pass) {
    PassTables *tables = &pass->tables;
    const Candidate root = {0};
    uint32_t width = tables->layers.width;
    pass_open_layer(pass, 0, width);
    pass->result.positions =
        expand_node(&pass->expander, &root, 0, tree_board(&tables->tree, &pass->ranker.scan, 0));
    /* The root has no rank, so its moves have left no true history. */
    memset(tables->history.entries, 0, (tables->history.mask + (size_t)1) * sizeof(HistoryEntry));
    worker_spend(pass->worker, pass->result.positions);

    uint64_t cost = 0;
    uint64_t expanded = 0;
    for (uint32_t index = 1; index < tables->layers.count; index++) {
        const Layer *layer = pass_open_layer(pass, index, width);
        if (pass->is_width_given) {
            pass_report(pass, layer);
        }
        const uint64_t before = pass->result.positions;
        if (!pass_expand_layer(pass, layer)) {
            pass_give_up(pass, layer);
            return;
        }
        cost += pass->result.positions - before;
        expanded += layer->count;
        if (cost > PASS_POSITIONS_A_REVIEW && index % PASS_LAYERS_A_REVIEW == 0) {
            width = pass_affordable_width(pass, cost, expanded);
            cost = expanded = 0;
        }
    }
}

bool pass_run(Pass *pass, Playout *start, const PassStyle *style, PassResult *result) {
    Expander *expander = &pass->expander;
    const bool by_blocks = style->evaluator.evaluation == EVALUATION_LEARNED;
    if (!ranker_prepare(&pass->ranker, pass->worker, &start->field, style->evaluator, style->plan,
                        (uint32_t)style->noise * RANK_POINT) ||
        !tables_lay_out(&pass->tables, pass->worker, &start->field, by_blocks, style->width)) {
        return false;
    }
    expander->start = start;
    expander->few_moves = (uint32_t)worker_parameters(pass->worker)->beam_few_moves;
    expander->ending = (Ending){.moves = start->moves + start->count};
    pass->is_width_given = style->is_width_given;
    pass->result = (PassResult){.is_exhaustive = true, .width = pass->tables.layers.width};
    pass_walk(pass);
    *result = pass->result;
    result->is_finished = expander->ending.exists;
    result->outcome = expander->ending.outcome;
    return true;
}

Pass *pass_open(Worker *worker, Team *team) {
    Pass *pass = worker_alloc(worker, sizeof *pass);
    if (pass != NULL) {
        pass->worker = worker;
        pass->team = team;
        pass->tables.lent_bytes = team != NULL ? team_spare_memory(team, worker) : 0;
        pass->expander.ranker = &pass->ranker;
        pass->expander.tables = &pass->tables;
    }
    return pass;
}
