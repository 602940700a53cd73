/* A pass's memory: one arena, kept from pass to pass, for the widest beam that fits. */
#include <string.h>

#include "search/beam/pass_state.h"

enum {
    PASS_MAX_WIDTH = 1 << 26,
    PASS_MOST_HINTS = 1 << 18,
    PASS_AMPLE_BYTES = 32 << 20, /* a table that only saves time grows no further than this */
};

/* The sizes of everything whose size depends on the width. */
typedef struct {
    uint32_t width, layers, reach, nodes, slots, seen, hints;
    size_t trail_at, seen_at, hints_at, child_scan_at, bytes;
} PassLayout;

static size_t pass_align(size_t bytes) {
    return (bytes + 63) & ~(size_t)63;
}

static PassLayout pass_measure(const Pass *pass, uint32_t width) {
    const Shape *shape = &pass->scan.shape;
    const Evaluation evaluation = pass->style.evaluation;
    const bool by_blocks = evaluation == EVALUATION_LEARNED;
    const uint32_t blocks = pass->start.field->blocks;
    PassLayout layout = {.width = width, .reach = by_blocks ? blocks : 1, .slots = 16};
    layout.layers = (by_blocks ? blocks : blocks / pass->scan.min_group) + 1;
    /* With room for every node the trail is never collected; few lines live long. */
    const uint64_t all_nodes = (uint64_t)layout.layers * width + 1;
    const uint64_t enough = MAX((uint64_t)width * (by_blocks ? 32 : 7), PASS_AMPLE_BYTES / 8);
    layout.nodes = (uint32_t)MIN(all_nodes, enough);
    while (layout.slots < (uint64_t)width * (by_blocks ? 6 : 2) &&
           layout.slots * shape_words(shape) * sizeof(uint64_t) * 2 <= PASS_AMPLE_BYTES) {
        layout.slots *= 2;
    }
    const uint64_t ample_seen = MIN((uint64_t)width * (blocks / 8 + 8), PASS_AMPLE_BYTES / 8);
    layout.seen = (uint32_t)MAX(ample_seen, (uint64_t)width * 2);
    for (layout.hints = 1024;
         layout.hints < MIN(((uint64_t)width + blocks) * 8, PASS_MOST_HINTS);) {
        layout.hints *= 2;
    }
    layout.trail_at = pass_align(layers_bytes(layout.layers, layout.reach, width));
    layout.seen_at = layout.trail_at + pass_align(trail_bytes(shape, layout.nodes, layout.slots));
    layout.hints_at = layout.seen_at + pass_align((size_t)layout.seen * sizeof(Seen));
    layout.child_scan_at = layout.hints_at + layout.hints * sizeof(MoveHistory);
    layout.bytes = layout.child_scan_at;
    if (evaluation == EVALUATION_POTENTIAL || evaluation == EVALUATION_UNGROUPED) {
        layout.bytes += sizeof(Scan) + (blocks + 1) * sizeof(Child);
    }
    return layout;
}

/* Makes the arena large enough for the widest layout that memory allows, up to the style's. */
static bool pass_reserve(Pass *pass, PassLayout *layout) {
    Worker *worker = pass->worker;
    const size_t room = pass->arena_bytes + worker_memory_left(worker);
    for (uint32_t width = MIN(pass->style.width, PASS_MAX_WIDTH); width > 0;
         width -= width / 8 + 1) {
        *layout = pass_measure(pass, width);
        if (layout->bytes > pass->arena_bytes && layout->bytes <= room) {
            worker_release(worker, pass->arena);
            pass->arena = worker_alloc(worker, layout->bytes);
            pass->arena_bytes = pass->arena != NULL ? layout->bytes : 0;
        }
        if (layout->bytes <= pass->arena_bytes) {
            return true;
        }
    }
    return false;
}

static void pass_place(Pass *pass, const PassLayout *layout) {
    char *arena = pass->arena;
    const Scan *scan = &pass->scan;
    layers_place(&pass->layers, layout->layers, layout->reach, layout->width, arena);
    trail_place(&pass->trail, &scan->shape, pass->start.field, layout->nodes, layout->slots,
                arena + layout->trail_at);
    pass->seen = (Seen *)(arena + layout->seen_at);
    pass->seen_count = layout->seen;
    memset(pass->seen, 0, layout->seen * sizeof(Seen));
    pass->hints = (MoveHistory *)(arena + layout->hints_at);
    pass->hint_mask = layout->hints - 1;
    memset(pass->hints, 0, layout->hints * sizeof(MoveHistory));
    if (layout->bytes > layout->child_scan_at) {
        pass->child_scan = (Scan *)(arena + layout->child_scan_at);
        pass->grandchildren = (Child *)(pass->child_scan + 1);
        scan_init(pass->child_scan, worker_settings(pass->worker)->backend, &scan->shape,
                  scan->min_group);
    }
}

bool pass_lay_out(Pass *pass) {
    PassLayout layout;
    if (!pass_reserve(pass, &layout)) {
        return false;
    }
    pass_place(pass, &layout);
    return true;
}
