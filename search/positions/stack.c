#include "search/positions/stack.h"

typedef struct {
    int64_t score;
    size_t next, end; /* its untried moves */
} StackFork;

void stack_open(DfsStack *stack, Worker *worker, Playout *playout, bool has_stamp) {
    *stack = (DfsStack){.worker = worker};
    codec_init(&stack->codec, playout, has_stamp);
    stack->positions = chunked_empty(stack->codec.words * sizeof(uint64_t));
}

const uint64_t *stack_mark(DfsStack *stack, uint64_t stamp) {
    stack->positions.count = stack->depth;
    uint64_t *position = chunked_push(&stack->positions, stack->worker);
    if (position != NULL) {
        codec_pack(&stack->codec, &stack->codec.playout->field, stamp, position);
    }
    return position;
}

Move *stack_fork(DfsStack *stack, uint32_t moves) {
    if (!vector_reserve(&stack->forks, stack->worker, (stack->depth + 1) * sizeof(StackFork))) {
        return NULL;
    }
    StackFork *fork = (StackFork *)stack->forks.data + stack->depth;
    const size_t first = stack->depth > 0 ? fork[-1].end : 0;
    if (!vector_reserve(&stack->moves, stack->worker, (first + moves) * sizeof(Move))) {
        return NULL;
    }
    *fork = (StackFork){stack->codec.playout->score, first, first + moves};
    stack->depth++;
    return (Move *)stack->moves.data + first;
}

bool stack_next(DfsStack *stack) {
    Playout *playout = stack->codec.playout;
    for (; stack->depth > 0; stack->depth--) {
        const uint32_t played = stack->depth - 1;
        StackFork *fork = (StackFork *)stack->forks.data + played;
        if (fork->next == fork->end) {
            continue;
        }
        if (playout->count != played) {
            codec_unpack(&stack->codec, chunked_at(&stack->positions, played));
            playout->count = played;
            playout->score = fork->score;
        }
        playout_play(playout, ((const Move *)stack->moves.data)[fork->next++]);
        return true;
    }
    return false;
}
