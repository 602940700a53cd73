#include "search/classic/judge.h"

bool judge_open(Judge *judge, Worker *worker) {
    const Task *task = worker_task(worker);
    const Field *start = task->field;
    const size_t groups = desk_groups_bytes(task);
    void *memory = worker_alloc(worker, groups + field_bytes(start->width, start->height));
    *judge = (Judge){0};
    if (memory == NULL || !desk_open(&judge->desk, worker)) {
        worker_release(worker, memory);
        return false;
    }
    field_place(&judge->child, start->width, start->height, (char *)memory + groups);
    judge->prospect = (Prospect){.rules = &task->rules,
                                 .flood = &judge->desk.flood,
                                 .child = &judge->child,
                                 .groups = memory};
    return true;
}

void judge_close(Judge *judge) {
    worker_release(judge->desk.worker, judge->prospect.groups);
    desk_close(&judge->desk);
}

void judge_by(Judge *judge, StepCost *cost) {
    judge->verdicts[0].cost = cost;
    judge->steps = 1;
    judge->judged = judge->moves;
}

void judge_by_every_step(Judge *judge) {
    for (uint32_t step = 0; step < STEP_COUNT; step++) {
        judge->verdicts[step].cost = step_table[step].cost;
    }
    judge->steps = STEP_COUNT;
    judge->judged = judge->moves;
}

bool judge_begin(Judge *judge) {
    judge->moves = desk_list(&judge->desk);
    judge->judged = 0;
    return judge->moves > 0;
}

/* Moves come in order, so on a tie the earlier one stays ahead. */
static void judge_weigh(Verdict *verdict, uint32_t move, int64_t cost) {
    if (move == 0 || cost < verdict->costs[0]) {
        *verdict = (Verdict){verdict->cost, {move, verdict->moves[0]}, {cost, verdict->costs[0]}};
    } else if (move == 1 || cost < verdict->costs[1]) {
        verdict->moves[1] = move;
        verdict->costs[1] = cost;
    }
}

bool judge_advance(Judge *judge) {
    Prospect *prospect = &judge->prospect;
    do {
        prospect_aim(prospect, &judge->desk.field, judge->desk.groups[judge->judged]);
        for (Verdict *verdict = judge->verdicts; verdict < judge->verdicts + judge->steps;
             verdict++) {
            judge_weigh(verdict, judge->judged, verdict->cost(prospect));
        }
        judge->judged++;
    } while (judge_is_busy(judge) && !prospect->has_child);
    return !judge_is_busy(judge);
}

bool judge_follow(Judge *judge) {
    Desk *desk = &judge->desk;
    if (!judge_is_busy(judge) && !judge_begin(judge)) {
        desk_offer(desk);
        return false;
    }
    if (judge_advance(judge)) {
        desk_play(desk, desk->groups[judge->verdicts[0].moves[0]].move);
    }
    return true;
}
