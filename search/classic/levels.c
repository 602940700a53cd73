#include "search/classic/levels.h"

#include "base/numbers.h"

bool levels_open(Levels *levels, Worker *worker, bool takes_all_moves) {
    *levels =
        (Levels){.worker = worker, .order = order_open(worker), .takes_all_moves = takes_all_moves};
    if (levels->order == NULL) {
        return false;
    }
    codec_init(&levels->codec, &levels->order->playout, false);
    levels->level = levels->next_level = graph_empty(levels->codec.words);
    levels->weakest =
        queue_empty(&levels->next_level, worker_task(worker)->goal.objective, QUEUE_WORST_FIRST);
    return true;
}

uint32_t levels_widest(const Levels *levels) {
    const size_t deepest = task_most_moves(worker_task(levels->worker));
    const size_t each =
        2 * levels->level.nodes.item_bytes + sizeof(QueueItem) + deepest * sizeof(TrailNode);
    return (uint32_t)MIN(worker_memory_left(levels->worker) / 8 * 7 / each, INT32_MAX / deepest);
}

static void levels_swap(Levels *levels) {
    const Graph done = levels->level;
    levels->level = levels->next_level;
    levels->next_level = done;
    levels->next_level.nodes.count = 0;
    levels->weakest.items.count = 0;
    levels->cursor = 0;
}

bool levels_start(Levels *levels, uint32_t width) {
    levels->width = width;
    levels->choice = levels->choices = 0;
    levels->trail_count = levels->next_level.nodes.count = 0;
    worker_release(levels->worker, levels->trail);
    levels->trail = worker_alloc(
        levels->worker,
        ((size_t)width * task_most_moves(worker_task(levels->worker)) + 1) * sizeof(TrailNode));
    order_by_every_step(levels->order);
    levels_swap(levels);
    if (levels->trail == NULL ||
        !vector_reserve(&levels->child, levels->worker, levels->codec.words * sizeof(uint64_t))) {
        return false;
    }
    codec_pack(&levels->codec, levels->order->playout.task->field, 0, levels->child.data);
    return graph_add(&levels->level, levels->worker, levels->child.data) != GRAPH_NONE;
}

/* Writes the way to a node of the present level in the playout's moves. */
static void levels_write_line(Levels *levels, const GraphNode *node) {
    Move *moves = levels->order->playout.moves;
    if (node->depth > 0) {
        trail_moves(levels->trail, node->parent, moves, node->depth - 1);
        moves[node->depth - 1] = node->move;
    }
}

void levels_offer_start(Levels *levels) {
    const Graph *level = &levels->level;
    if (level->nodes.count == 0) {
        return;
    }
    const GraphNode *best = graph_at(level, 0);
    for (uint32_t i = 1; i < level->nodes.count; i++) {
        best = graph_at(level, i)->score > best->score ? graph_at(level, i) : best;
    }
    levels_write_line(levels, best);
    worker_offer_start(levels->worker, &levels->order->playout, best->depth);
}

/* Unpacks a node into the playout, and lists its moves. A finished game is offered. */
static void levels_take_up(Levels *levels, const GraphNode *node) {
    MoveOrder *order = levels->order;
    Playout *playout = &order->playout;
    codec_unpack(&levels->codec, node->position);
    playout->count = node->depth;
    playout->score = node->score;
    levels->choice = levels->choices = 0;
    if (!order_begin(order)) {
        if (worker_wants(levels->worker, playout_outcome(playout))) {
            levels_write_line(levels, node);
            worker_offer_playout(levels->worker, playout);
        }
        return;
    }
    levels->choices = levels->takes_all_moves ? order->moves : STEP_COUNT;
    levels->trail[levels->trail_count++] = (TrailNode){node->parent, node->move};
}

/* The node that is to hold the packed child: the one that has its position, a new one, or the
 * weakest. GRAPH_NONE if the position is there with as high a score, or if memory runs out. */
static uint32_t levels_seat(Levels *levels, int64_t score) {
    Graph *next = &levels->next_level;
    const uint32_t known = graph_find(next, levels->child.data);
    if (known != GRAPH_NONE) {
        return score > graph_at(next, known)->score ? known : GRAPH_NONE;
    }
    if (levels->weakest.items.count < levels->width) {
        return graph_add(next, levels->worker, levels->child.data);
    }
    const uint32_t weakest = queue_first(&levels->weakest).node;
    graph_replace(next, weakest, levels->child.data);
    return weakest;
}

/* Adds a move's child to the next level, if it ranks high enough. True if the child had to be made,
 * which counts as a position. */
static bool levels_consider(Levels *levels, Group group) {
    Playout *playout = &levels->order->playout;
    const Rules *rules = &playout->task->rules;
    const int64_t score = playout->score + rules_group(rules, group.size);
    const uint32_t left = playout->field.blocks - group.size;
    const Outcome rank = {score + (left == 0 ? rules_leftover(rules, 0) : 0), left,
                          playout->count + 1};
    Queue *weakest = &levels->weakest;
    if (weakest->items.count == levels->width &&
        outcome_compare(weakest->objective, rank, queue_first(weakest).rank) <= 0) {
        return false;
    }
    prospect_aim(&levels->order->prospect, &playout->field, group);
    codec_pack(&levels->codec, prospect_child(&levels->order->prospect), 0, levels->child.data);
    const uint32_t seat = levels_seat(levels, score);
    if (seat != GRAPH_NONE) {
        GraphNode *node = graph_at(&levels->next_level, seat);
        node->score = score;
        node->parent = levels->trail_count - 1;
        node->depth = rank.moves;
        node->move = group.move;
        if (!queue_put(weakest, levels->worker, seat, rank)) {
            levels->width = MAX(weakest->items.count, 1);
        }
    }
    return true;
}

static bool levels_is_first_to_choose(const BestTwo *bests, uint32_t step) {
    for (uint32_t earlier = 0; earlier < step; earlier++) {
        if (bests[earlier].moves[0] == bests[step].moves[0]) {
            return false;
        }
    }
    return true;
}

static void levels_make_child(Levels *levels) {
    const BestTwo *bests = levels->order->bests;
    const Group *groups = levels->order->playout.groups;
    bool is_made = false;
    while (!is_made && levels->choice < levels->choices) {
        const uint32_t choice = levels->choice++;
        if (levels->takes_all_moves) {
            is_made = levels_consider(levels, groups[choice]);
        } else if (levels_is_first_to_choose(bests, choice)) {
            is_made = levels_consider(levels, groups[bests[choice].moves[0]]);
        }
    }
}

bool levels_advance(Levels *levels) {
    if (!levels->takes_all_moves && order_is_busy(levels->order)) {
        order_advance(levels->order);
        return true;
    }
    if (levels->choice < levels->choices) {
        levels_make_child(levels);
        return true;
    }
    const bool is_level_done = levels->cursor == levels->level.nodes.count;
    if (is_level_done && levels->next_level.nodes.count > 0) {
        levels_swap(levels);
    } else if (!is_level_done) {
        levels_take_up(levels, graph_at(&levels->level, levels->cursor++));
    } else {
        levels_offer_start(levels); /* in case memory is what ended the run */
        return false;
    }
    return true;
}
