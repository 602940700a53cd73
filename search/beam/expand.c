#include "search/beam/expand.h"

enum {
    PRUNING_LARGE_GROUP = 12,
    PRUNING_LARGE_MARGIN = 30 * RANK_POINT,   /* by which a move's history may miss a full layer */
    PRUNING_SMALL_MARGIN = -100 * RANK_POINT, /* a known small move must promise to rank well */
};

/* A position whose moves the scan has listed. */
typedef struct {
    Expander *expander;
    Ranker *ranker;
    PassTables *tables;
    const Candidate *parent;
    uint32_t node, blocks;
    int64_t base; /* of its children's ranks */
} Expansion;

static Layer *layer_of(const Expansion *e, const Child *child) {
    return &e->tables->layers.all[e->expander->layer + (e->tables->by_blocks ? child->size : 1)];
}

/* Notes a finished game: the parent's, or a child's. */
static void finish_game(const Expansion *e, const Child *child) {
    const Playout *start = e->expander->start;
    Ending *ending = &e->expander->ending;
    Scan *scan = &e->ranker->scan;
    const Child none = {0};
    const Child *last = child != NULL ? child : &none;
    Outcome outcome = {start->score + e->parent->score + e->ranker->gains[last->size],
                       e->blocks - last->size, start->count + e->parent->moves + (child != NULL)};
    scan->counts[last->color] -= last->size;
    outcome.score += rules_ending(&start->task->rules, scan->counts, scan->shape.colors);
    scan->counts[last->color] += last->size;
    if (!ending->exists ||
        outcome_compare(goal_guide(&start->task->goal), outcome, ending->outcome) > 0) {
        ending->exists = true;
        ending->outcome = outcome;
        trail_moves(e->tables->tree.nodes, e->node, ending->moves, e->parent->moves);
        if (child != NULL) {
            ending->moves[e->parent->moves] = (Move){child->x, child->y};
        }
    }
}

/* Drops the children that have been reached before in a way as good. */
static uint32_t drop_seen(const Expansion *e, Child *children, uint32_t count) {
    const uint32_t moves_merit =
        e->ranker->ranking.model->move_cost > 0 ? e->parent->moves * 65536U : 0;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t hash = children[i].hash;
        Seen *seen = &e->tables->seen[(hash >> 32) * e->tables->seen_count >> 32];
        const uint32_t merit =
            (uint32_t)(e->parent->score + e->ranker->gains[children[i].size]) - moves_merit;
        const uint64_t old = atomic_load_explicit(seen, memory_order_relaxed);
        const bool known = (old >> 32 == (uint32_t)hash) & ((uint32_t)old - merit <= INT32_MAX);
        atomic_store_explicit(seen, known ? old : hash << 32 | merit, memory_order_relaxed);
        children[kept] = children[i];
        kept += !known;
    }
    return kept;
}

static void rank_children(const Expansion *e, Child *children, uint32_t count) {
    History *history = &e->tables->history;
    const uint32_t layer = e->expander->layer;
    ranker_rank(e->ranker, e->base, e->blocks, children, count);
    for (const Child *child = children; child < children + count; child++) {
        int32_t change = rank_clamp((int64_t)child->value - e->parent->rank);
        if (child->value == RANK_FINISHED) {
            finish_game(e, child);
            change = -RANK_LIMIT;
        } else if (history_knows(history, child, layer)) {
            change = change / 2 + history_of(history, child)->change / 2;
        }
        history_note(history, child, layer, change);
    }
}

/* No layer takes a finished game. */
static void add_children(const Expansion *e, const Child *children, uint32_t count) {
    for (const Child *child = children; child < children + count; child++) {
        Layer *layer = layer_of(e, child);
        if (child->value > layer->floor) {
            const Candidate candidate = {.score = e->parent->score + e->ranker->gains[child->size],
                                         .rank = child->value,
                                         .parent = e->node,
                                         .hash = (uint32_t)child->hash,
                                         .moves = (uint16_t)(e->parent->moves + 1),
                                         .x = child->x,
                                         .y = child->y};
            Outbox *outbox = e->expander->outbox;
            if (outbox == NULL) {
                layers_add(&e->tables->layers, layer, &candidate);
            } else {
                outbox->layers[outbox->count] = (uint16_t)(layer - e->tables->layers.all);
                outbox->candidates[outbox->count++] = candidate;
            }
        }
    }
}

/* With `ranks_seen`, moves that lead to a known position get a history too. */
static void try_children(const Expansion *e, Child *children, uint32_t count, bool ranks_seen) {
    Scan *scan = &e->ranker->scan;
    for (uint32_t first = 0; first < count; first += KERNEL_BATCH) {
        Child *batch = children + first;
        uint32_t size = MIN(count - first, KERNEL_BATCH);
        scan->kernel->make(scan, batch, size);
        size = ranks_seen ? size : drop_seen(e, batch, size);
        rank_children(e, batch, size);
        add_children(e, batch, ranks_seen ? drop_seen(e, batch, size) : size);
    }
}

static bool is_promising(const Expansion *e, const Child *child, const Child *pivot) {
    const bool is_large = child->size >= PRUNING_LARGE_GROUP;
    /* A layer that is not yet full will end up about as choosy as this one. The pivot is spared
     * that guess, so that the beam cannot die out. */
    const int32_t floor = layer_of(e, child)->floor;
    const int64_t expected = (int64_t)e->parent->rank +
                             history_of(&e->tables->history, child)->change +
                             (is_large ? PRUNING_LARGE_MARGIN : PRUNING_SMALL_MARGIN);
    return expected >= (is_large || child == pivot ? floor : MAX(floor, e->expander->cutoff));
}

/* The move whose history is best. */
static const Child *find_pivot(const History *history, const Child *children, uint32_t count) {
    int64_t best = INT64_MIN;
    for (uint32_t i = 0; i < count; i++) {
        const int64_t change = history_of(history, &children[i])->change;
        best = MAX(best, change * 65536 + i);
    }
    return &children[(uint16_t)best];
}

/* Move pruning. Moves far apart commute: trying them all would fill the beam with the same moves in
 * different orders. So a position tries its new moves, its best known one (the pivot), the pivot's
 * rivals for the same columns, and large groups. The rest stay open. That is worth 7% to
 * `beam` (15x15x5, 0.1 s). Returns how many it tried.
 *
 * The loops keep lists of indexes and avoid branches, which could not be predicted. */
static uint32_t try_promising(const Expansion *e, uint32_t count) {
    const History *history = &e->tables->history;
    const Child *children = e->expander->children;
    Child *picked = e->expander->picked;
    uint16_t unknown[KERNEL_MAX_BLOCKS + 1];
    uint16_t known[KERNEL_MAX_BLOCKS + 1];
    uint32_t unknown_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        unknown[unknown_count] = known[i - unknown_count] = (uint16_t)i;
        unknown_count += !history_knows(history, &children[i], e->expander->layer);
    }
    for (uint32_t i = 0; i < unknown_count; i++) {
        picked[i] = children[unknown[i]];
    }
    try_children(e, picked, unknown_count, true);

    const Child *pivot = find_pivot(history, children, count);
    uint32_t near_count = 0;
    for (uint32_t i = 0; i < count - unknown_count; i++) {
        const Child *child = &children[known[i]];
        known[near_count] = known[i];
        near_count += (child->size >= PRUNING_LARGE_GROUP) | ((uint32_t)child->x - pivot->x <= 1);
    }
    uint32_t promising = 0;
    for (uint32_t i = 0; i < near_count; i++) {
        picked[promising] = children[known[i]];
        promising += is_promising(e, &children[known[i]], pivot);
    }
    try_children(e, picked, promising, false);
    return unknown_count + promising;
}

uint32_t expand_node(Expander *expander, const Candidate *parent, uint32_t node,
                     const uint64_t *board) {
    const Playout *start = expander->start;
    Scan *scan = &expander->ranker->scan;
    uint32_t count = scan->kernel->list(scan, board, expander->children);
    Expansion e = {expander,
                   expander->ranker,
                   expander->tables,
                   parent,
                   node,
                   .base = ranker_base(expander->ranker, parent->score, parent->moves)};
    for (uint32_t color = 1; color <= scan->shape.colors; color++) {
        e.blocks += scan->counts[color];
    }
    if (count == 0) {
        finish_game(&e, NULL);
    } else if (start->count + parent->moves + 1 >= start->task->goal.max_moves) {
        for (uint32_t i = 0; i < count; i++) {
            finish_game(&e, &expander->children[i]);
        }
    } else if (expander->cutoff > INT32_MIN && count > expander->few_moves) {
        count = try_promising(&e, count);
    } else {
        try_children(&e, expander->children, count, false);
    }
    return count + 1;
}
