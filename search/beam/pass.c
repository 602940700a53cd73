#include <string.h>

#include "search/beam/pass_state.h"

enum {
    PASS_MAX_WIDTH = 1 << 26,
    PASS_AMPLE_BYTES = 32 << 20, /* a table that only saves time grows no further than this */
};

/* The sizes of everything whose size depends on the width. */
typedef struct {
    uint32_t width, layers, reach, nodes, slots, seen;
    size_t trail_at, seen_at, child_scan_at, bytes;
} PassLayout;

static size_t pass_align(size_t bytes) {
    return (bytes + 63) & ~(size_t)63;
}

static PassLayout pass_measure(const Pass *pass, uint32_t width) {
    const Shape *shape = &pass->scan.shape;
    const Evaluation evaluation = pass->style.evaluation;
    const bool by_blocks = evaluation == EVALUATION_LEARNED;
    const uint32_t blocks = pass->start.field->blocks;
    PassLayout layout = {.width = width, .reach = by_blocks ? blocks : 1, .slots = 16};
    layout.layers = (by_blocks ? blocks : blocks / pass->scan.min_group) + 1;
    /* With room for every node the trail is never collected; few lines live long. */
    const uint64_t all_nodes = (uint64_t)layout.layers * width + 1;
    const uint64_t enough = MAX((uint64_t)width * (by_blocks ? 32 : 7), PASS_AMPLE_BYTES / 8);
    layout.nodes = (uint32_t)MIN(all_nodes, enough);
    while (layout.slots < (uint64_t)width * (by_blocks ? 6 : 2) &&
           layout.slots * shape_words(shape) * sizeof(uint64_t) * 2 <= PASS_AMPLE_BYTES) {
        layout.slots *= 2;
    }
    const uint64_t ample_seen = MIN((uint64_t)width * (blocks / 8 + 8), PASS_AMPLE_BYTES / 8);
    layout.seen = (uint32_t)MAX(ample_seen, (uint64_t)width * 2);
    layout.trail_at = pass_align(layers_bytes(layout.layers, layout.reach, width));
    layout.seen_at = layout.trail_at + pass_align(trail_bytes(shape, layout.nodes, layout.slots));
    layout.child_scan_at = layout.seen_at + pass_align((size_t)layout.seen * sizeof(Seen));
    layout.bytes = layout.child_scan_at;
    if (evaluation == EVALUATION_POTENTIAL || evaluation == EVALUATION_UNGROUPED) {
        layout.bytes += sizeof(Scan) + (blocks + 1) * sizeof(Child);
    }
    return layout;
}

/* Makes the arena large enough for the widest layout that memory allows, up to the style's. */
static bool pass_reserve(Pass *pass, PassLayout *layout) {
    /* A lone pass of a set width may have what the other workers leave unused. */
    Worker *worker = pass->worker;
    const size_t room =
        pass->arena_bytes + (worker_settings(worker)->argument > 0 ? worker_memory_unclaimed(worker)
                                                                   : worker_memory_left(worker));
    for (uint32_t width = MIN(pass->style.width, PASS_MAX_WIDTH); width > 0;
         width -= width / 8 + 1) {
        *layout = pass_measure(pass, width);
        if (layout->bytes > pass->arena_bytes && layout->bytes <= room) {
            worker_release(worker, pass->arena);
            pass->arena = worker_alloc(worker, layout->bytes);
            pass->arena_bytes = pass->arena != NULL ? layout->bytes : 0;
        }
        if (layout->bytes <= pass->arena_bytes) {
            return true;
        }
    }
    return false;
}

static void pass_lay_out(Pass *pass, const PassLayout *layout) {
    char *arena = pass->arena;
    const Scan *scan = &pass->scan;
    layers_place(&pass->layers, layout->layers, layout->reach, layout->width, arena);
    trail_place(&pass->trail, &scan->shape, pass->start.field, layout->nodes, layout->slots,
                arena + layout->trail_at);
    pass->seen = (Seen *)(arena + layout->seen_at);
    pass->seen_count = layout->seen;
    memset(pass->seen, 0, layout->seen * sizeof(Seen));
    memset(pass->hints, 0, sizeof pass->hints);
    if (layout->bytes > layout->child_scan_at) {
        pass->child_scan = (Scan *)(arena + layout->child_scan_at);
        pass->grandchildren = (Child *)(pass->child_scan + 1);
        scan_init(pass->child_scan, worker_settings(pass->worker)->backend, &scan->shape,
                  scan->min_group);
    }
}

static void pass_prepare_ranks(Pass *pass) {
    const Field *field = pass->start.field;
    const Rules *rules = &pass->task->rules;
    const Model *model = &model_table[pass->style.model];
    pass->scan.network = model->network;
    pass->scan.measures_spread = model->measures_spread;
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

/* The width at which the rest of the pass still fits the budget. Positions have fewer children as
 * the board empties, so the layers to come cost about half of what the last one did. */
static uint32_t pass_affordable_width(const Pass *pass, uint64_t last_cost, uint32_t last_count) {
    const uint32_t layers_left = pass->layers.count - pass->layer;
    const uint64_t cost = last_cost * layers_left * 2 / 5 / MAX(last_count, 1) + 1;
    const uint64_t width = worker_budget(pass->worker) / cost;
    return (uint32_t)CLAMP(width, 1, pass->layers.width);
}

static const Layer *pass_open_layer(Pass *pass, uint32_t width) {
    Trail *trail = &pass->trail;
    if (trail->capacity - trail->count < MIN(width, pass->layers.all[pass->layer].count)) {
        trail_collect(trail, &pass->layers, pass->layer);
    }
    /* Enough nodes stay free for one in each layer to come. */
    const uint32_t later = pass->layers.count - pass->layer - 1;
    const uint32_t free_nodes = trail->capacity - trail->count;
    const Layer *layer = layers_open(&pass->layers, pass->layer, MIN(width, free_nodes - later));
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

static void pass_walk(Pass *pass) {
    const Candidate root = {0};
    pass->layer = 0;
    pass->cutoff = INT32_MIN;
    uint32_t width = pass->layers.width;
    layers_open(&pass->layers, 0, width);
    pass->result.positions = pass_expand(pass, &root, 0);
    memset(pass->hints, 0, sizeof pass->hints);
    worker_spend(pass->worker, pass->result.positions);
    for (pass->layer = 1; pass->layer < pass->layers.count; pass->layer++) {
        const Layer *layer = pass_open_layer(pass, width);
        const uint64_t before = pass->result.positions;
        for (uint32_t i = 0; i < layer->count; i++) {
            const Candidate *parent = &layer->items[i];
            const uint32_t made = pass_expand(pass, parent, trail_add(&pass->trail, parent));
            pass->result.positions += made;
            if (!worker_spend(pass->worker, made)) {
                pass_give_up(pass, layer);
                return;
            }
        }
        if (pass->result.positions - before > 256) {
            width = pass_affordable_width(pass, pass->result.positions - before, layer->count);
        }
    }
}

bool pass_run(Pass *pass, const PassStart *start, const PassStyle *style, Move *moves,
              PassResult *result) {
    Shape shape;
    PassLayout layout;
    pass->start = *start;
    pass->style = *style;
    pass->moves = moves;
    kernel_shape(start->field, &shape);
    scan_init(&pass->scan, worker_settings(pass->worker)->backend, &shape,
              pass->task->rules.min_group);
    if (!pass_reserve(pass, &layout)) {
        return false;
    }
    pass_lay_out(pass, &layout);
    pass_prepare_ranks(pass);
    pass->result = (PassResult){.is_exhaustive = true, .width = layout.width};
    pass_walk(pass);
    *result = pass->result;
    return true;
}

Pass *pass_open(Worker *worker) {
    Pass *pass = worker_alloc(worker, sizeof *pass);
    if (pass != NULL) {
        pass->worker = worker;
        pass->task = worker_task(worker);
        pass->arena = NULL;
        pass->arena_bytes = 0;
    }
    return pass;
}

void pass_close(Pass *pass) {
    if (pass != NULL) {
        worker_release(pass->worker, pass->arena);
        worker_release(pass->worker, pass);
    }
}
