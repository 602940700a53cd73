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

static void memory_free(Solver *solver, MemoryBlock *blocks) {
    while (blocks != NULL) {
        MemoryBlock *block = blocks;
        const size_t bytes = block->bytes;
        blocks = block->next;
        if (bytes < MEMORY_MAPPED_BYTES) {
            free(block);
        } else {
            platform_unmap(block, bytes);
        }
        solver->memory_used -= bytes;
    }
}

/* Sets so many bytes of the pool aside, if they fit. */
static bool memory_reserve(Solver *solver, size_t bytes) {
    size_t used = solver->memory_used;
    while (bytes <= solver->memory_pool - used &&
           !atomic_compare_exchange_weak(&solver->memory_used, &used, used + bytes)) {
    }
    return bytes <= solver->memory_pool - used;
}

/* The system is asked for the memory outside the lock, since that may take long. */
static MemoryBlock *memory_add(Worker *worker, size_t bytes) {
    Solver *solver = worker->solver;
    if (!memory_reserve(solver, bytes)) {
        return NULL;
    }
    MemoryBlock *block =
        bytes < MEMORY_MAPPED_BYTES ? aligned_alloc(MEMORY_ALIGNMENT, bytes) : platform_map(bytes);
    if (block == NULL) {
        solver->memory_used -= bytes;
        return NULL;
    }
    block->bytes = bytes; /* the first touch of a page is slow too */
    pthread_mutex_lock(&solver->memory_mutex);
    *block =
        (MemoryBlock){bytes, worker->making_shared ? &solver->memory_shared : &worker->memory_used,
                      worker->running, solver->blocks, &solver->blocks};
    if (block->next != NULL) {
        block->next->link = &block->next;
    }
    solver->blocks = block;
    *block->account += bytes;
    pthread_mutex_unlock(&solver->memory_mutex);
    return block;
}

/* Moves a block from the solver's list to the front of `dropped`. It needs the memory_mutex. */
static MemoryBlock *memory_drop(const Solver *solver, MemoryBlock *block, MemoryBlock *dropped) {
    /* Unmapping locks the address space, which the printing thread is about to need. */
    if (block->bytes >= MEMORY_MAPPED_BYTES && solver->stopping && solver->settings.work == 0) {
        return dropped;
    }
    assert(*block->link == block && *block->account >= block->bytes);
    *block->link = block->next;
    if (block->next != NULL) {
        block->next->link = block->link;
    }
    *block->account -= block->bytes;
    block->next = dropped;
    return block;
}

void *worker_alloc(Worker *worker, size_t bytes) {
    Solver *solver = worker->solver;
    if (bytes > solver->memory_pool) {
        solver->has_refused_memory = true;
        return NULL;
    }
    const size_t unit = bytes < MEMORY_MAPPED_BYTES ? MEMORY_ALIGNMENT : MEMORY_PAGE_BYTES;
    const size_t whole = (bytes + sizeof(MemoryBlock) + unit - 1) / unit * unit;
    MemoryBlock *block = memory_add(worker, whole);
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
        MemoryBlock *dropped = memory_drop(worker->solver, (MemoryBlock *)memory - 1, NULL);
        pthread_mutex_unlock(&worker->solver->memory_mutex);
        memory_free(worker->solver, dropped);
    }
}

void worker_close(Worker *worker, const Strategy *member) {
    Solver *solver = worker->solver;
    MemoryBlock *dropped = NULL;
    pthread_mutex_lock(&solver->memory_mutex);
    for (MemoryBlock *block = solver->blocks, *next = NULL; block != NULL; block = next) {
        next = block->next;
        if (block->owner == member && block->account == &worker->memory_used) {
            dropped = memory_drop(solver, block, dropped);
        }
    }
    pthread_mutex_unlock(&solver->memory_mutex);
    memory_free(solver, dropped);
}

void memory_free_all(Solver *solver) {
    memory_free(solver, solver->blocks);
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
