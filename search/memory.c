/* The memory cap: what is set aside, how many threads fit, and the strategies' allocations. */
#include <stdlib.h>

#include "base/numbers.h"
#include "base/platform.h"
#include "search/solver_state.h"

/* No figure here depends on the machine, since what fits steers the search. */
enum {
    MEMORY_PROGRAM_BYTES = 3 << 20,       /* code, libc and the main thread */
    MEMORY_THREAD_BYTES = 256 << 10,      /* the part of a stack that is really used */
    MEMORY_LEAST_SHARE_BYTES = 2 << 20,   /* with less than this a thread is not worth having, */
    MEMORY_LEAST_SHARE_CELL_BYTES = 24,   /* and this more for each cell */
    MEMORY_ANSWER_MOVE_BYTES = 4 + 4 + 8, /* the best, the caller's copy and its text */
    MEMORY_MAPPED_BYTES = 64 << 10,       /* from this size up, blocks bypass malloc */
    MEMORY_PAGE_BYTES = 4096,
    MEMORY_ALIGNMENT = 64,
};

/* Lies just before what worker_alloc returns. */
typedef struct MemoryBlock {
    _Alignas(MEMORY_ALIGNMENT) size_t bytes; /* with this header */
    _Atomic size_t *account;
    struct MemoryBlock *next_parked;
} MemoryBlock;

static size_t memory_minus(size_t from, size_t taken) {
    return from - MIN(from, taken);
}

void memory_plan(Solver *solver) {
    const Field *field = &solver->field;
    const size_t board = field_bytes(field->width, field->height);
    const size_t moves = (size_t)solver->most_moves + solver->prefix.count;
    const size_t process = MEMORY_PROGRAM_BYTES + 2 * board + moves * MEMORY_ANSWER_MOVE_BYTES;
    const size_t thread = MEMORY_THREAD_BYTES + board + flood_bytes(field);
    const size_t share =
        MEMORY_LEAST_SHARE_BYTES + (size_t)field->blocks * MEMORY_LEAST_SHARE_CELL_BYTES;
    const size_t room = memory_minus(solver->settings.memory, process);
    const size_t fitting = MIN(room / (thread + share), solver->settings.threads);
    solver->worker_count = solver->settings.threads = (uint32_t)MAX(fitting, 1);
    /* Whatever the cap, there is room for the moves of the fallback game. */
    const size_t fallback = moves * sizeof(Move) + (size_t)2 * MEMORY_PAGE_BYTES;
    solver->memory_pool = MAX(memory_minus(room, solver->worker_count * thread), fallback);
}

static bool memory_charge(Solver *solver, size_t bytes) {
    size_t used = solver->memory_used;
    do {
        if (bytes > solver->memory_pool - used) {
            return false;
        }
    } while (!atomic_compare_exchange_weak(&solver->memory_used, &used, used + bytes));
    return true;
}

void *worker_alloc(Worker *worker, size_t bytes) {
    Solver *solver = worker->solver;
    if (bytes > solver->memory_pool) {
        return NULL;
    }
    const size_t unit = bytes < MEMORY_MAPPED_BYTES ? MEMORY_ALIGNMENT : MEMORY_PAGE_BYTES;
    bytes = (bytes + sizeof(MemoryBlock) + unit - 1) / unit * unit;
    if (!memory_charge(solver, bytes)) {
        return NULL;
    }
    MemoryBlock *block =
        bytes < MEMORY_MAPPED_BYTES ? aligned_alloc(MEMORY_ALIGNMENT, bytes) : platform_map(bytes);
    if (block == NULL) {
        solver->memory_used -= bytes;
        return NULL;
    }
    block->bytes = bytes;
    block->account = worker->making_shared ? &solver->memory_shared : &worker->memory_used;
    *block->account += bytes;
    return block + 1;
}

void worker_release(Worker *worker, void *memory) {
    if (memory == NULL) {
        return;
    }
    Solver *solver = worker->solver;
    MemoryBlock *block = (MemoryBlock *)memory - 1;
    const size_t bytes = block->bytes;
    /* Unmapping locks the address space, which the printing thread is about to need. */
    if (bytes >= MEMORY_MAPPED_BYTES && solver->stopping && solver->settings.work == 0) {
        block->next_parked = worker->parked;
        worker->parked = block;
        return;
    }
    *block->account -= bytes;
    if (bytes < MEMORY_MAPPED_BYTES) {
        free(block);
    } else {
        platform_unmap(block, bytes);
    }
    solver->memory_used -= bytes;
}

void memory_unpark(Worker *worker) {
    while (worker->parked != NULL) {
        MemoryBlock *block = worker->parked;
        worker->parked = block->next_parked;
        platform_unmap(block, block->bytes);
    }
}

size_t worker_memory_unclaimed(const Worker *worker) {
    return worker->solver->memory_pool - worker->solver->memory_used;
}

size_t worker_memory_left(const Worker *worker) {
    const Solver *solver = worker->solver;
    const size_t share = (solver->memory_pool - solver->memory_shared) / solver->settings.threads;
    const size_t own = memory_minus(share, worker->memory_used);
    const size_t unclaimed = worker_memory_unclaimed(worker);
    /* Less the rounding, so that a block of this size fits. */
    return memory_minus(MIN(own, unclaimed), MEMORY_PAGE_BYTES + sizeof(MemoryBlock));
}
