#include "search/beam/restart.h"

bool restart_open(Restart *restart, Worker *worker) {
    const Field *field = worker_task(worker)->field;
    const size_t bytes = field_bytes(field->width, field->height);
    char *memory = worker_alloc(worker, 2 * bytes + flood_bytes(field));
    restart->memory = memory;
    if (memory == NULL) {
        return false;
    }
    field_place(&restart->field, field->width, field->height, memory);
    field_place(&restart->rest, field->width, field->height, memory + bytes);
    flood_place(&restart->flood, field, memory + 2 * bytes);
    return true;
}

void restart_close(Restart *restart, Worker *worker) {
    worker_release(worker, restart->memory);
}

static Plan restart_plan(Restart *restart, const Move *moves, uint32_t count) {
    uint32_t largest[FIELD_MAX_COLORS + 1] = {0};
    field_copy(&restart->rest, &restart->field);
    for (const Move *move = moves; move < moves + count; move++) {
        const uint8_t color = field_at(&restart->rest, move->x, move->y);
        const uint32_t size = field_play(&restart->rest, &restart->flood, *move, 1);
        largest[color] = MAX(largest[color], size);
    }
    Plan plan = {0, 0};
    for (uint32_t color = 1; color <= restart->field.colors; color++) {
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
    const Task *task = worker_task(worker);
    Field *field = &restart->field;
    PassStart *start = &restart->start;
    Shape shape;
    field_copy(field, task->field);
    *start = (PassStart){.field = field};
    while (field->blocks > blocks || !kernel_shape(field, &shape)) {
        if (start->moves + 1 >= count || !worker_spend(worker, 1)) {
            return false;
        }
        const uint32_t size = field_play(field, &restart->flood, moves[start->moves++], 1);
        start->score += rules_group(&task->rules, size);
    }
    field_renumber(field, NULL);
    restart->plan = (Plan){0, 0};
    if (count > 0) {
        restart->plan = restart_plan(restart, moves + start->moves, count - start->moves);
    }
    return true;
}
