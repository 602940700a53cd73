#include "tools/tune/player.h"

#include <string.h>

/* The lambda of TD(lambda): how much of a child's own correction passes on to its parent. */
#define TRACE_DECAY 0.7F

/* What the models that clear boards lose for each block left, and for leaving any. */
enum { BLOCK_COST = 96 * RANK_POINT, UNCLEARED_COST = 600 * RANK_POINT };

static int64_t rank_so_far(const Player *player, int64_t score, uint32_t moves) {
    return ranking_points(&player->ranking, score) - (int64_t)moves * player->model->move_cost;
}

static int64_t final_rank(Player *player, const Position *end, const Child *move, uint32_t left) {
    if (player->model->objective != OBJECTIVE_SCORE) {
        return rank_so_far(player, 0, end->moves) - (int64_t)left * BLOCK_COST -
               (left > 0 ? UNCLEARED_COST : 0);
    }
    uint32_t *counts = player->scan.counts;
    counts[move->color] -= move->size;
    const int64_t ending = rules_ending(player->rules, counts, player->scan.shape.colors);
    counts[move->color] += move->size;
    return rank_so_far(player, end->score + ending, end->moves);
}

static Position *find(PlayerLayer *layer, uint64_t hash) {
    for (uint32_t i = 0; i < layer->count; i++) {
        if (layer->positions[i].hash == hash) {
            return &layer->positions[i];
        }
    }
    return NULL;
}

static void keep(Player *player, PlayerLayer *layer, const Position *position,
                 const uint64_t *board, const Inputs *inputs) {
    if (layer->count == player->width && position->rank <= layer->positions[layer->worst].rank) {
        return;
    }
    Position *slot = find(layer, position->hash);
    if (slot == NULL) {
        slot = &layer->positions[layer->count < player->width ? layer->count++ : layer->worst];
    } else if (slot->rank >= position->rank) {
        return;
    }
    const size_t words = shape_words(&player->scan.shape);
    *slot = *position;
    slot->inputs = *inputs;
    memcpy(layer->boards + (size_t)(slot - layer->positions) * words, board, words * sizeof *board);
    layer->worst = 0;
    for (uint32_t i = 1; i < layer->count; i++) {
        if (layer->positions[i].rank < layer->positions[layer->worst].rank) {
            layer->worst = i;
        }
    }
}

static void consider(Player *player, Position *parent, uint32_t removed, const Child *child,
                     const Inputs *inputs) {
    Position next;
    next.hash = child->hash;
    next.score = parent->score + rules_group(player->rules, child->size);
    next.moves = parent->moves + 1;
    removed += child->size;
    if (child->pairless) {
        next.rank = final_rank(player, &next, child, player->blocks - removed);
        player->best = MAX(player->best, next.rank);
    } else {
        next.known =
            rank_so_far(player, next.score + rules_group(player->rules, child->saved), next.moves);
        next.rank = next.known + child->value;
        keep(player, &player->layers[removed], &next, scan_child(&player->scan, child->slot),
             inputs);
    }
    Successor branch = {child->hash, removed, (float)next.rank};
    for (size_t i = 0;
         i < PLAYER_BRANCHES && branch.rank > parent->branches[PLAYER_BRANCHES - 1].rank; i++) {
        if (branch.rank > parent->branches[i].rank) {
            const Successor displaced = parent->branches[i];
            parent->branches[i] = branch;
            branch = displaced;
        }
    }
}

static void expand(Player *player, Position *parent, const uint64_t *board, uint32_t removed) {
    Scan *scan = &player->scan;
    const uint32_t count = scan->kernel->list(scan, board, player->children);
    for (size_t i = 0; i < PLAYER_BRANCHES; i++) {
        parent->branches[i] = (Successor){.rank = -(float)RANK_LIMIT};
    }
    for (uint32_t first = 0; first < count; first += KERNEL_BATCH) {
        Child *children = player->children + first;
        const uint32_t batch = MIN(count - first, KERNEL_BATCH);
        scan->kernel->make(scan, children, batch);
        scan->kernel->evaluate(&player->features, scan, children, batch);
        for (uint32_t i = 0; i < batch; i++) {
            consider(player, parent, removed, &children[i], &player->features.inputs[i]);
        }
    }
}

static void back_up(Player *player) {
    for (uint32_t removed = player->blocks; removed > 0; removed--) {
        PlayerLayer *layer = &player->layers[removed];
        for (uint32_t i = 0; i < layer->count; i++) {
            Position *position = &layer->positions[i];
            position->backed = -(float)RANK_LIMIT;
            for (const Successor *b = position->branches; b < position->branches + PLAYER_BRANCHES;
                 b++) {
                const Position *next =
                    b->layer > 0 ? find(&player->layers[b->layer], b->hash) : NULL;
                const float surprise = next != NULL ? next->backed - (float)next->rank : 0;
                position->backed = MAX(position->backed, b->rank + TRACE_DECAY * surprise);
            }
        }
    }
}

double player_play(Player *player, const Network *network, const Field *field) {
    Scan *scan = &player->scan;
    Shape shape;
    kernel_shape(field, &shape);
    scan_init(scan, kernel_best_backend(), &shape, player->rules);
    Plan plan = {0, 0};
    if (rng_below(&player->rng, 4) > 0 && player->model->objective == OBJECTIVE_SCORE) {
        plan = plan_draw(field, &player->rng, PLAN_SAVED_LUCK, PLAN_SECOND_LUCK);
    }
    features_init(&player->features, scan, network, plan);
    player->ranking = ranking_make(player->model, player->rules, field);
    player->blocks = field->blocks;
    player->best = -RANK_LIMIT;
    for (uint32_t removed = 0; removed <= field->blocks; removed++) {
        player->layers[removed].count = 0;
    }
    player->layers[0].positions[player->layers[0].count++] = (Position){0};
    kernel_pack(&shape, field, player->layers[0].boards);
    for (uint32_t removed = 0; removed < field->blocks; removed++) {
        PlayerLayer *layer = &player->layers[removed];
        for (uint32_t i = 0; i < layer->count; i++) {
            expand(player, &layer->positions[i], layer->boards + i * shape_words(&shape), removed);
        }
    }
    back_up(player);
    return player->best == -RANK_LIMIT ? 0 : (double)player->best / RANK_POINT;
}
