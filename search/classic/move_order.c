#include "search/classic/move_order.h"

MoveOrder *order_open(Worker *worker) {
    const Task *task = worker_task(worker);
    const Field *start = task->field;
    const size_t groups = task_longest_game(task) * sizeof(Group);
    MoveOrder *order = worker_alloc(worker, sizeof *order);
    void *memory = worker_alloc(worker, groups + field_bytes(start->width, start->height));
    if (order == NULL || memory == NULL || !worker_alloc_playout(worker, &order->playout, true)) {
        return NULL;
    }
    field_place(&order->child, start->width, start->height, (char *)memory + groups);
    order->worker = worker;
    order->prospect = (Prospect){.rules = &task->rules,
                                 .flood = &order->playout.flood,
                                 .child = &order->child,
                                 .groups = memory};
    return order;
}

void order_by(MoveOrder *order, StepCost *cost) {
    order->bests[0].cost = cost;
    order->steps = 1;
    order->ranked = order->moves;
}

void order_by_every_step(MoveOrder *order) {
    for (uint32_t step = 0; step < STEP_COUNT; step++) {
        order->bests[step].cost = step_table[step].cost;
    }
    order->steps = STEP_COUNT;
    order->ranked = order->moves;
}

bool order_begin(MoveOrder *order) {
    order->moves = playout_list(&order->playout);
    order->ranked = 0;
    return order->moves > 0;
}

/* Moves come in order, so on a tie the earlier one stays ahead. */
static void order_weigh(BestTwo *best, uint32_t move, int64_t cost) {
    if (move == 0 || cost < best->costs[0]) {
        *best = (BestTwo){best->cost, {move, best->moves[0]}, {cost, best->costs[0]}};
    } else if (move == 1 || cost < best->costs[1]) {
        best->moves[1] = move;
        best->costs[1] = cost;
    }
}

bool order_advance(MoveOrder *order) {
    Prospect *prospect = &order->prospect;
    do {
        prospect_aim(prospect, &order->playout.field, order->playout.groups[order->ranked]);
        for (BestTwo *best = order->bests; best < order->bests + order->steps; best++) {
            order_weigh(best, order->ranked, best->cost(prospect));
        }
        order->ranked++;
    } while (order_is_busy(order) && !prospect->has_child);
    return !order_is_busy(order);
}

bool order_follow(MoveOrder *order) {
    Playout *playout = &order->playout;
    if (!order_is_busy(order) && !order_begin(order)) {
        worker_offer_playout(order->worker, playout);
        return false;
    }
    if (order_advance(order)) {
        playout_play(playout, playout->groups[order->bests[0].moves[0]].move);
    }
    return true;
}

bool order_spend(MoveOrder *order) {
    const bool goes_on = worker_spend(order->worker, 1);
    if (worker_stopping(order->worker)) {
        worker_offer_playout(order->worker, &order->playout);
    }
    return goes_on;
}
