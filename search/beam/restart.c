#include "search/beam/restart.h"

#include "base/numbers.h"
#include "search/beam/packed/kernel.h"

bool restart_open(Restart *restart, Worker *worker) {
    const Field *field = worker_task(worker)->field;
    void *memory = worker_alloc(worker, field_bytes(field->width, field->height));
    if (memory != NULL) {
        field_place(&restart->rest, field->width, field->height, memory);
    }
    return memory != NULL && worker_alloc_playout(worker, &restart->playout, false);
}

static Plan restart_plan(Restart *restart, const Move *moves, uint32_t count) {
    uint32_t largest[FIELD_MAX_COLORS + 1] = {0};
    field_copy(&restart->rest, &restart->playout.field);
    for (const Move *move = moves; move < moves + count; move++) {
        const uint8_t color = field_at(&restart->rest, move->x, move->y);
        const uint32_t size = rules_play(&restart->playout.task->rules, &restart->rest,
                                         &restart->playout.flood, *move);
        largest[color] = MAX(largest[color], size);
    }
    Plan plan = {0, 0};
    for (uint32_t color = 1; color <= restart->playout.field.colors; color++) {
        if (largest[color] > largest[plan.saved]) {
            plan = (Plan){(uint8_t)color, plan.saved};
        } else if (largest[color] > largest[plan.second]) {
            plan.second = (uint8_t)color;
        }
    }
    return plan;
}

bool restart_find(Restart *restart, Worker *worker, const Move *moves, uint32_t count,
                  uint32_t blocks) {
    Playout *playout = &restart->playout;
    Field *field = &playout->field;
    Shape shape;
    playout_reset(playout);
    while (field->blocks > blocks || !kernel_shape(field, &shape)) {
        if (playout->count + 1 >= count || !worker_spend(worker, 1)) {
            return false;
        }
        playout_play(playout, moves[playout->count]);
    }
    field_renumber(field, NULL);
    restart->plan = (Plan){0, 0};
    if (count > 0) {
        restart->plan = restart_plan(restart, moves + playout->count, count - playout->count);
    }
    return true;
}
