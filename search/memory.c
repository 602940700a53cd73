/* The memory cap: what is set aside, how many threads fit, and the strategies' allocations. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/platform.h"
#include "search/solver_state.h"
#include "search/worker.h"

/* No figure here depends on the machine, since what fits steers the search. */
enum {
    MEMORY_PROGRAM_BYTES = 3 << 20,       /* code, libc and the main thread */
    MEMORY_THREAD_BYTES = 256 << 10,      /* the part of a stack that is really used */
    MEMORY_LEAST_SHARE_BYTES = 2 << 20,   /* with less than this a thread is not worth having, */
    MEMORY_LEAST_SHARE_CELL_BYTES = 24,   /* and this more for each cell */
    MEMORY_ANSWER_MOVE_BYTES = 4 + 4 + 8, /* the best, the caller's copy and its text */
    MEMORY_MAPPED_BYTES = 64 << 10,       /* from this size up, blocks bypass malloc */
    MEMORY_SPARE_PARTS = 32, /* one part stays free, since a search may fill all that it is given */
    MEMORY_PAGE_BYTES = 4096,
    MEMORY_ALIGNMENT = 64,
};

/* Lies just before what worker_alloc returns. */
typedef struct MemoryBlock {
    _Alignas(MEMORY_ALIGNMENT) size_t bytes; /* with this header */
    _Atomic size_t *account;
    const Strategy *owner;
    struct MemoryBlock *next, **link; /* `link` points to this block */
} MemoryBlock;

static size_t memory_minus(size_t from, size_t taken) {
    return from - MIN(from, taken);
}

void memory_plan(Solver *solver) {
    const Field *field = &solver->field;
    const size_t board = field_bytes(field->width, field->height);
    const size_t moves = (size_t)solver->most_moves + solver->prefix.count;
    const size_t process = MEMORY_PROGRAM_BYTES + 2 * board + moves * MEMORY_ANSWER_MOVE_BYTES;
    const size_t thread = MEMORY_THREAD_BYTES + playout_bytes(&solver->task);
    const size_t share =
        MEMORY_LEAST_SHARE_BYTES + (size_t)field->blocks * MEMORY_LEAST_SHARE_CELL_BYTES;
    const size_t room = memory_minus(solver->settings.memory, process);
    const size_t fitting = MIN(room / (thread + share), solver->settings.threads);
    solver->worker_count = solver->settings.threads = (uint32_t)MAX(fitting, 1);
    const size_t rest = memory_minus(room, solver->worker_count * thread);
    solver->memory_pool = rest - rest / MEMORY_SPARE_PARTS;
}

static void memory_free(MemoryBlock *block) {
    if (block->bytes < MEMORY_MAPPED_BYTES) {
        free(block);
    } else {
        platform_unmap(block, block->bytes);
    }
}

/* These two need the solver's memory_mutex. */
static MemoryBlock *memory_add(Worker *worker, size_t bytes) {
    Solver *solver = worker->solver;
    if (bytes > solver->memory_pool - solver->memory_used) {
        return NULL;
    }
    MemoryBlock *block =
        bytes < MEMORY_MAPPED_BYTES ? aligned_alloc(MEMORY_ALIGNMENT, bytes) : platform_map(bytes);
    if (block == NULL) {
        return NULL;
    }
    *block =
        (MemoryBlock){bytes, worker->making_shared ? &solver->memory_shared : &worker->memory_used,
                      worker->running, solver->blocks, &solver->blocks};
    if (block->next != NULL) {
        block->next->link = &block->next;
    }
    solver->blocks = block;
    *block->account += bytes;
    solver->memory_used += bytes;
    assert(solver->memory_used <= solver->memory_pool);
    return block;
}

static void memory_remove(Solver *solver, MemoryBlock *block) {
    /* Unmapping locks the address space, which the printing thread is about to need. */
    if (block->bytes >= MEMORY_MAPPED_BYTES && solver->stopping && solver->settings.work == 0) {
        return;
    }
    assert(*block->link == block && *block->account >= block->bytes);
    *block->link = block->next;
    if (block->next != NULL) {
        block->next->link = block->link;
    }
    *block->account -= block->bytes;
    solver->memory_used -= block->bytes;
    memory_free(block);
}

void *worker_alloc(Worker *worker, size_t bytes) {
    Solver *solver = worker->solver;
    if (bytes > solver->memory_pool) {
        solver->has_refused_memory = true;
        return NULL;
    }
    const size_t unit = bytes < MEMORY_MAPPED_BYTES ? MEMORY_ALIGNMENT : MEMORY_PAGE_BYTES;
    const size_t whole = (bytes + sizeof(MemoryBlock) + unit - 1) / unit * unit;
    pthread_mutex_lock(&solver->memory_mutex);
    MemoryBlock *block = memory_add(worker, whole);
    pthread_mutex_unlock(&solver->memory_mutex);
    if (block == NULL) {
        solver->has_refused_memory = true;
        return NULL;
    }
    /* Mapped pages are zero already, and cost nothing until they are touched. */
    return memset(block + 1, 0, whole < MEMORY_MAPPED_BYTES ? bytes : 0);
}

void worker_release(Worker *worker, void *memory) {
    if (memory != NULL) {
        pthread_mutex_lock(&worker->solver->memory_mutex);
        memory_remove(worker->solver, (MemoryBlock *)memory - 1);
        pthread_mutex_unlock(&worker->solver->memory_mutex);
    }
}

void worker_close(Worker *worker, const Strategy *member) {
    Solver *solver = worker->solver;
    pthread_mutex_lock(&solver->memory_mutex);
    for (MemoryBlock *block = solver->blocks, *next = NULL; block != NULL; block = next) {
        next = block->next;
        if (block->owner == member && block->account == &worker->memory_used) {
            memory_remove(solver, block);
        }
    }
    pthread_mutex_unlock(&solver->memory_mutex);
}

void memory_free_all(Solver *solver) {
    for (MemoryBlock *block = solver->blocks, *next = NULL; block != NULL; block = next) {
        next = block->next;
        solver->memory_used -= block->bytes;
        memory_free(block);
    }
    assert(solver->memory_used == 0);
}

size_t worker_memory_left(const Worker *worker) {
    const Solver *solver = worker->solver;
    const size_t share = (solver->memory_pool - solver->memory_shared) / solver->settings.threads;
    const size_t own = memory_minus(share, worker->memory_used);
    const size_t unclaimed = solver->memory_pool - solver->memory_used;
    /* Less the rounding, so that a block of this size fits. */
    return memory_minus(MIN(own, unclaimed), MEMORY_PAGE_BYTES + sizeof(MemoryBlock));
}

bool worker_alloc_playout(Worker *worker, Playout *playout, bool lists_moves) {
    const Task *task = &worker->solver->task;
    const size_t groups = lists_moves ? task_longest_game(task) * sizeof(Group) : 0;
    void *memory = worker_alloc(worker, groups + playout_bytes(task));
    if (memory != NULL) {
        playout_place(playout, task, (char *)memory + groups);
        playout->groups = lists_moves ? memory : NULL;
    }
    return memory != NULL;
}
