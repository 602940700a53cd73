#include "search/beam/branch.h"

bool branch_open(Branch *branch, Worker *worker) {
    const Field *field = worker_task(worker)->field;
    const size_t bytes = field_bytes(field->width, field->height);
    char *memory = worker_alloc(worker, 2 * bytes + flood_bytes(field));
    branch->memory = memory;
    if (memory == NULL) {
        return false;
    }
    field_place(&branch->field, field->width, field->height, memory);
    field_place(&branch->rest, field->width, field->height, memory + bytes);
    flood_place(&branch->flood, field, memory + 2 * bytes);
    return true;
}

void branch_close(Branch *branch, Worker *worker) {
    worker_release(worker, branch->memory);
}

static Plan branch_plan(Branch *branch, const Move *moves, uint32_t count) {
    uint32_t largest[FIELD_MAX_COLORS + 1] = {0};
    field_copy(&branch->rest, &branch->field);
    for (const Move *move = moves; move < moves + count; move++) {
        const uint8_t color = field_at(&branch->rest, move->x, move->y);
        const uint32_t size = field_play(&branch->rest, &branch->flood, *move, 1);
        largest[color] = MAX(largest[color], size);
    }
    Plan plan = {0, 0};
    for (uint32_t color = 1; color <= branch->field.colors; color++) {
        if (largest[color] > largest[plan.saved]) {
            plan = (Plan){(uint8_t)color, plan.saved};
        } else if (largest[color] > largest[plan.second]) {
            plan.second = (uint8_t)color;
        }
    }
    return plan;
}

bool branch_find(Branch *branch, Worker *worker, const Move *moves, uint32_t count,
                 uint32_t blocks) {
    const Task *task = worker_task(worker);
    Field *field = &branch->field;
    PassStart *start = &branch->start;
    Shape shape;
    field_copy(field, task->field);
    *start = (PassStart){.field = field};
    while (field->blocks > blocks || !kernel_shape(field, &shape)) {
        if (start->moves + 1 >= count || !worker_spend(worker, 1)) {
            return false;
        }
        const uint32_t size = field_play(field, &branch->flood, moves[start->moves++], 1);
        start->score += rules_group(&task->rules, size);
    }
    field_renumber(field, NULL);
    branch->plan = (Plan){0, 0};
    if (count > 0) {
        branch->plan = branch_plan(branch, moves + start->moves, count - start->moves);
    }
    return true;
}
