#include "search/classic/levels.h"

#include "base/numbers.h"

typedef struct {
    uint32_t parent;
    Move move;
} LevelsLink;

bool levels_open(Levels *levels, Worker *worker, const Strategy *strategy, bool takes_all_moves) {
    *levels = (Levels){.takes_all_moves = takes_all_moves};
    if (!judge_open(&levels->judge, worker)) {
        return false;
    }
    space_init(&levels->space, &levels->judge.desk, false);
    levels->purse = purse_open(worker, strategy);
    levels->level = levels->next_level = graph_empty(levels->space.words);
    levels->weakest =
        queue_empty(&levels->next_level, worker_task(worker)->goal.objective, QUEUE_WORST_FIRST);
    levels->history = shelf_empty(sizeof(LevelsLink));
    return true;
}

void levels_close(Levels *levels) {
    shelf_free(&levels->level.nodes, &levels->purse);
    shelf_free(&levels->next_level.nodes, &levels->purse);
    shelf_free(&levels->weakest.items, &levels->purse);
    shelf_free(&levels->history, &levels->purse);
    pile_free(&levels->child, &levels->purse);
    judge_close(&levels->judge);
}

uint32_t levels_widest(const Levels *levels) {
    const Task *task = levels->judge.desk.task;
    const size_t depth = MIN(task->field->blocks / task->rules.min_group, task->goal.max_moves);
    const size_t each =
        2 * levels->level.nodes.item_bytes + sizeof(QueueItem) + depth * sizeof(LevelsLink);
    return (uint32_t)MIN(levels->purse.left / each, INT32_MAX);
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
    levels->history.count = levels->next_level.nodes.count = 0;
    judge_by_every_step(&levels->judge);
    levels_swap(levels);
    if (!pile_reserve(&levels->child, &levels->purse, levels->space.words * sizeof(uint64_t))) {
        return false;
    }
    space_pack(&levels->space, levels->judge.desk.task->field, 0, levels->child.data);
    return graph_add(&levels->level, &levels->purse, levels->child.data) != GRAPH_NONE;
}

/* Writes the way to a node of the present level in the desk's moves. */
static void levels_write_line(Levels *levels, const GraphNode *node) {
    LevelsLink link = {node->parent, node->move};
    for (uint32_t i = node->depth; i > 0; i--) {
        levels->judge.desk.moves[i - 1] = link.move;
        link = *(const LevelsLink *)shelf_at(&levels->history, link.parent);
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
    desk_offer_start(&levels->judge.desk, best->depth);
}

/* Puts a node on the desk. False when memory runs out. */
static bool levels_take_up(Levels *levels, const GraphNode *node) {
    Judge *judge = &levels->judge;
    Desk *desk = &judge->desk;
    space_unpack(&levels->space, node->position);
    desk->count = node->depth;
    desk->score = node->score;
    levels->choice = levels->choices = 0;
    if (!judge_begin(judge)) {
        if (worker_wants(desk->worker, desk_outcome(desk))) {
            levels_write_line(levels, node);
            desk_offer(desk);
        }
        return true;
    }
    levels->choices = levels->takes_all_moves ? judge->moves : STEP_COUNT;
    LevelsLink *link = shelf_push(&levels->history, &levels->purse);
    if (link != NULL) {
        *link = (LevelsLink){node->parent, node->move};
    }
    return link != NULL;
}

/* The node that is to hold the packed child: its own, a new one, or the weakest. GRAPH_NONE if it
 * is there with as high a score, or memory runs out. */
static uint32_t levels_seat(Levels *levels, int64_t score) {
    Graph *next = &levels->next_level;
    const uint32_t known = graph_find(next, levels->child.data);
    if (known != GRAPH_NONE) {
        return score > graph_at(next, known)->score ? known : GRAPH_NONE;
    }
    if (levels->weakest.items.count < levels->width) {
        return graph_add(next, &levels->purse, levels->child.data);
    }
    const uint32_t weakest = queue_first(&levels->weakest).node;
    graph_replace(next, weakest, levels->child.data);
    return weakest;
}

/* True if it came to making the child. */
static bool levels_consider(Levels *levels, Group group) {
    Desk *desk = &levels->judge.desk;
    const Rules *rules = &desk->task->rules;
    const int64_t score = desk->score + rules_group(rules, group.size);
    const uint32_t left = desk->field.blocks - group.size;
    const Outcome rank = {score + (left == 0 ? rules->clear_bonus : 0), left, desk->count + 1};
    Queue *weakest = &levels->weakest;
    if (weakest->items.count == levels->width &&
        outcome_compare(weakest->objective, rank, queue_first(weakest).rank) <= 0) {
        return false;
    }
    prospect_aim(&levels->judge.prospect, &desk->field, group);
    space_pack(&levels->space, prospect_child(&levels->judge.prospect), 0, levels->child.data);
    const uint32_t seat = levels_seat(levels, score);
    if (seat != GRAPH_NONE) {
        GraphNode *node = graph_at(&levels->next_level, seat);
        node->score = score;
        node->parent = levels->history.count - 1;
        node->depth = rank.moves;
        node->move = group.move;
        if (!queue_put(weakest, &levels->purse, seat, rank)) {
            levels->width = MAX(weakest->items.count, 1);
        }
    }
    return true;
}

static bool levels_is_first_to_choose(const Verdict *verdicts, uint32_t step) {
    for (uint32_t earlier = 0; earlier < step; earlier++) {
        if (verdicts[earlier].moves[0] == verdicts[step].moves[0]) {
            return false;
        }
    }
    return true;
}

static void levels_make_child(Levels *levels) {
    const Verdict *verdicts = levels->judge.verdicts;
    const Group *groups = levels->judge.desk.groups;
    bool is_made = false;
    while (!is_made && levels->choice < levels->choices) {
        const uint32_t choice = levels->choice++;
        if (levels->takes_all_moves) {
            is_made = levels_consider(levels, groups[choice]);
        } else if (levels_is_first_to_choose(verdicts, choice)) {
            is_made = levels_consider(levels, groups[verdicts[choice].moves[0]]);
        }
    }
}

bool levels_advance(Levels *levels) {
    if (!levels->takes_all_moves && judge_is_busy(&levels->judge)) {
        judge_advance(&levels->judge);
        return true;
    }
    if (levels->choice < levels->choices) {
        levels_make_child(levels);
        return true;
    }
    const bool is_level_done = levels->cursor == levels->level.nodes.count;
    if (is_level_done && levels->next_level.nodes.count > 0) {
        levels_swap(levels);
    } else if (is_level_done ||
               !levels_take_up(levels, graph_at(&levels->level, levels->cursor++))) {
        levels_offer_start(levels); /* in case memory is what ended the run */
        return false;
    }
    return true;
}
