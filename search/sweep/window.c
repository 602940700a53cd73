#include "search/sweep/window.h"

#include <assert.h>
#include <string.h>

#include "base/numbers.h"
#include "search/sweep/audit.h"

enum {
    WINDOW_MAX_DEPTH = 128,
    WINDOW_CHILDREN_PER_SUBBOARD = 2, /* held before the worse ones are dropped */
    WINDOW_HASHES_PER_SUBBOARD = 64,
    WINDOW_TICKS_PER_POSITION = 24,
    WINDOW_MEMORY_SHARE = 4, /* other strategies get the rest */
};

uint32_t window_reserve(SweepWindow *window, Worker *worker, uint32_t width) {
    const size_t bytes_per_subboard =
        2 * sizeof(Subboard) + WINDOW_HASHES_PER_SUBBOARD * sizeof(uint32_t) +
        WINDOW_CHILDREN_PER_SUBBOARD * sizeof(SubboardMove) + WINDOW_MAX_DEPTH * sizeof(TrailNode);
    const size_t affordable = worker_memory_left(worker) / WINDOW_MEMORY_SHARE / bytes_per_subboard;
    const size_t capacity = MIN(MIN(width, WINDOW_MAX_WIDTH), affordable);
    uint8_t *memory =
        capacity > window->capacity ? worker_alloc(worker, capacity * bytes_per_subboard) : NULL;
    if (memory != NULL) {
        worker_release(worker, window->memory);
        window->memory = memory;
        window->capacity = (uint32_t)capacity;
        window->layers[0] = memory;
        window->layers[1] = memory + capacity * sizeof(Subboard);
        window->children = (SubboardMove *)(void *)(memory + 2 * capacity * sizeof(Subboard));
        window->trail = (void *)(window->children + capacity * WINDOW_CHILDREN_PER_SUBBOARD);
        window->hashes = (uint32_t *)(void *)(window->trail + capacity * WINDOW_MAX_DEPTH);
    }
    return MIN(width, window->capacity);
}

/* A layer gives each subboard only the bytes that it uses. */
static Subboard *window_subboard(const SweepWindow *window, uint32_t depth, uint32_t index) {
    return (Subboard *)(void *)(window->layers[depth % 2] + index * window->frame.bytes);
}

static void window_spend(SweepWindow *window) {
    SubboardFrame *frame = &window->frame;
    const uint32_t positions = 1 + (frame->ticks + frame->links.ticks) / WINDOW_TICKS_PER_POSITION;
    window->spent += positions;
    window->stopped = !worker_spend(window->worker, positions);
    frame->ticks = 0;
    frame->links.ticks = 0;
}

static void window_begin_layer(SweepWindow *window, uint32_t subboards) {
    window->subboards = subboards;
    window->expanded = 0;
    window->child_count = 0;
    window->bar = INT32_MIN;
}

void window_start(SweepWindow *window, SweepPlay *play, const SubboardJob *job, uint32_t width) {
    assert(width > 0 && width <= window->capacity);
    window->worker = play->worker;
    window->spent = 0;
    window->moves = play->game.count;
    window->width = width;
    window->depth = 0;
    window->best = 0;
    window->best_depth = 0;
    window->hash_mask = WINDOW_HASHES_PER_SUBBOARD - 1;
    while (window->hash_mask * 2 + 1 < width * WINDOW_HASHES_PER_SUBBOARD) {
        window->hash_mask = window->hash_mask * 2 + 1;
    }
    memset(window->hashes, 0, (window->hash_mask + 1) * sizeof *window->hashes);
    Subboard *root = window_subboard(window, 0, 0);
    subboard_load(&window->frame, root, play, job);
    root->hash = (uint32_t)rng_next(play->rng); /* so that ties fall differently each time */
    window_begin_layer(window, 1);
    window_spend(window);
}

static bool window_is_ahead(SubboardMove a, SubboardMove b) {
    return a.value != b.value ? a.value > b.value : a.hash > b.hash;
}

/* Drops all but the best `width` children, by quickselect. */
static void window_select(SweepWindow *window) {
    SubboardMove *children = window->children;
    const int32_t last = (int32_t)window->width - 1;
    if (window->child_count <= window->width) {
        return;
    }
    for (int32_t low = 0, high = (int32_t)window->child_count - 1; low < high;) {
        const SubboardMove pivot = children[last];
        int32_t left = low;
        int32_t right = high;
        while (left <= right) {
            while (window_is_ahead(children[left], pivot)) {
                left++;
            }
            while (window_is_ahead(pivot, children[right])) {
                right--;
            }
            if (left <= right) {
                const SubboardMove held = children[left];
                children[left++] = children[right];
                children[right--] = held;
            }
        }
        low = right < last ? left : low;
        high = last < left ? right : high;
    }
    window->child_count = window->width;
    window->bar = children[last].value;
}

static void window_expand(SweepWindow *window, uint32_t index) {
    const Subboard *subboard = window_subboard(window, window->depth, index);
    SubboardMove move = {.parent = (uint16_t)index};
    subboard_find_groups(&window->frame, subboard);
    while (subboard_preview(&window->frame, subboard, &move)) {
        uint32_t *known = &window->hashes[move.hash & window->hash_mask];
        if (move.value <= window->bar || *known == move.hash) {
            continue;
        }
        *known = move.hash;
        subboard_refine(&window->frame, subboard, &move);
        if (move.value > window->bar) {
            window->children[window->child_count++] = move;
        }
        if (window->child_count == window->width * WINDOW_CHILDREN_PER_SUBBOARD) {
            window_select(window);
        }
    }
}

static void window_next_layer(SweepWindow *window) {
    const uint32_t depth = window->depth++;
    window_select(window);
    for (uint32_t i = 0; i < window->child_count; i++) {
        const SubboardMove move = window->children[i];
        window->trail[depth * window->width + i] = (TrailNode){
            (depth - 1) * window->width + move.parent, subboard_move(&window->frame, move.cell)};
        subboard_play(&window->frame, window_subboard(window, depth + 1, i),
                      window_subboard(window, depth, move.parent), move);
        if (move.value > window->best) {
            window->best = move.value;
            window->best_depth = depth + 1;
            window->best_node = depth * window->width + i;
        }
        window_spend(window);
    }
    window_begin_layer(window, window->child_count);
}

/* A subboard does not see what falls in from above, so a late
 * move may turn out to be another group. The line ends there if that group is not to go. */
void window_commit(const SweepWindow *window, SweepPlay *play) {
    Move moves[WINDOW_MAX_DEPTH];
    trail_moves(window->trail, window->best_node, moves, window->best_depth);
    assert(play->game.count != window->moves ||
           audit_window(play, &window->frame.job, moves, window->best_depth, window->best));
    for (uint32_t depth = 0; depth < window->best_depth && sweep_play_can_move(play); depth++) {
        const Move move = moves[depth];
        const uint32_t size = field_group(&play->game.field, &play->game.flood, move);
        if (size < window->frame.min_group || size > SUBBOARD_MAX_GROUP ||
            field_at(&play->game.field, move.x, move.y) == window->frame.job.first) {
            return;
        }
        sweep_play_take(play, size);
    }
}

bool window_search(SweepWindow *window) {
    const uint32_t patience = (uint32_t)worker_parameters(window->worker)->sweep_patience;
    window->stopped = false;
    while (window->subboards > 0 &&
           window->depth < MIN(window->best_depth + patience, WINDOW_MAX_DEPTH)) {
        if (window->expanded == window->subboards) {
            window_next_layer(window);
        } else if (window->stopped) {
            return false;
        } else {
            window_expand(window, window->expanded++);
            window_spend(window);
        }
    }
    return true;
}
