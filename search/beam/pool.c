#include "search/beam/pool.h"

#include "base/numbers.h"

bool pool_open(Pool *pool, Worker *worker, Objective objective) {
    const size_t moves = worker_task(worker)->field->blocks;
    const size_t room = MIN(worker_memory_left(worker) / 8, (size_t)4 << 20);
    *pool = (Pool){.objective = objective};
    pool->capacity = (uint32_t)CLAMP(room / (moves * sizeof(Move)), 1, POOL_MOST_GAMES);
    Move *memory = worker_alloc(worker, (pool->capacity + 1) * moves * sizeof(Move));
    if (memory == NULL) {
        return false;
    }
    for (size_t i = 0; i < pool->capacity; i++) {
        pool->games[i].moves = memory + i * moves;
    }
    pool->draft.moves = memory + pool->capacity * moves;
    return true;
}

static int pool_compare_draft(const Pool *pool, uint32_t index) {
    return outcome_compare(pool->objective, pool->draft.outcome, pool->games[index].outcome);
}

void pool_admit(Pool *pool, uint32_t parent) {
    uint32_t place = parent;
    if (parent == POOL_NO_PARENT && pool->count < pool->capacity) {
        place = pool->count++;
    } else {
        place = MIN(parent, pool->count - 1);
        if (pool_compare_draft(pool, place) < 0) {
            return;
        }
    }
    Move *const spare = pool->games[place].moves;
    for (; place > 0 && pool_compare_draft(pool, place - 1) > 0; place--) {
        pool->games[place] = pool->games[place - 1];
    }
    pool->games[place] = pool->draft;
    pool->draft.moves = spare;
}
