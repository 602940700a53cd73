#include "search/beam/tables.h"

#include <string.h>

#include "base/numbers.h"

enum {
    TABLES_MAX_WIDTH = 1 << 26,
    TABLES_MOST_HISTORY = 1 << 18,
    TABLES_AMPLE_BYTES = 32 << 20, /* a table that only saves time grows no further than this */
};

/* The sizes of everything whose size depends on the width. */
typedef struct {
    uint32_t width, layers, reach, nodes, slots, seen, history;
    size_t tree_at, seen_at, history_at, bytes;
} TablesLayout;

static size_t tables_align(size_t bytes) {
    return (bytes + 63) & ~(size_t)63;
}

static TablesLayout tables_measure(const Shape *shape, uint32_t blocks, uint32_t min_group,
                                   bool by_blocks, uint32_t width) {
    TablesLayout layout = {.width = width, .reach = by_blocks ? blocks : 1, .slots = 16};
    layout.layers = (by_blocks ? blocks : blocks / min_group) + 1;
    /* With room for every node the tree is never collected; few lines live long. */
    const uint64_t all_nodes = (uint64_t)layout.layers * width + 1;
    const uint64_t enough = MAX((uint64_t)width * (by_blocks ? 32 : 7), TABLES_AMPLE_BYTES / 8);
    layout.nodes = (uint32_t)MIN(all_nodes, enough);
    while (layout.slots < (uint64_t)width * (by_blocks ? 6 : 2) &&
           layout.slots * shape_words(shape) * sizeof(uint64_t) * 2 <= TABLES_AMPLE_BYTES) {
        layout.slots *= 2;
    }
    const uint64_t ample_seen = MIN((uint64_t)width * (blocks / 8 + 8), TABLES_AMPLE_BYTES / 8);
    layout.seen = (uint32_t)MAX(ample_seen, (uint64_t)width * 2);
    for (layout.history = 1024;
         layout.history < MIN(((uint64_t)width + blocks) * 8, TABLES_MOST_HISTORY);) {
        layout.history *= 2;
    }
    layout.tree_at = tables_align(layers_bytes(layout.layers, layout.reach, width));
    layout.seen_at = layout.tree_at + tables_align(tree_bytes(shape, layout.nodes, layout.slots));
    layout.history_at = layout.seen_at + tables_align((size_t)layout.seen * sizeof(Seen));
    layout.bytes = layout.history_at + layout.history * sizeof(HistoryEntry);
    return layout;
}

static void tables_place(PassTables *tables, const Shape *shape, const Field *field,
                         const TablesLayout *layout) {
    char *arena = tables->arena;
    layers_place(&tables->layers, layout->layers, layout->reach, layout->width, arena);
    tree_place(&tables->tree, shape, field, layout->nodes, layout->slots, arena + layout->tree_at);
    tables->seen = (Seen *)(arena + layout->seen_at);
    tables->seen_count = layout->seen;
    tables->history = (History){(HistoryEntry *)(arena + layout->history_at), layout->history - 1};
    memset(arena + layout->seen_at, 0, layout->bytes - layout->seen_at);
}

bool tables_lay_out(PassTables *tables, Worker *worker, const Field *field, bool by_blocks,
                    uint32_t width) {
    const size_t room = tables->arena_bytes + tables->lent_bytes + worker_memory_left(worker);
    const uint32_t min_group = worker_task(worker)->rules.min_group;
    Shape shape;
    kernel_shape(field, &shape);
    tables->by_blocks = by_blocks;
    for (width = MIN(width, TABLES_MAX_WIDTH); width > 0; width -= width / 8 + 1) {
        const TablesLayout layout =
            tables_measure(&shape, field->blocks, min_group, by_blocks, width);
        if (layout.bytes > tables->arena_bytes && layout.bytes <= room) {
            worker_release(worker, tables->arena);
            tables->arena = worker_alloc(worker, layout.bytes);
            tables->arena_bytes = tables->arena != NULL ? layout.bytes : 0;
        }
        if (tables->arena != NULL && layout.bytes <= tables->arena_bytes) {
            tables_place(tables, &shape, field, &layout);
            return true;
        }
    }
    return false;
}

bool tables_borrow(PassTables *tables, const PassTables *pass, Worker *worker, const Field *field,
                   size_t bytes) {
    uint32_t slots = pass->tree.slots;
    uint32_t history = pass->history.mask + 1;
    Shape shape;
    kernel_shape(field, &shape);
    while (history > 1024 && history * sizeof(HistoryEntry) > bytes / 4) {
        history /= 2;
    }
    while (slots > 16 && tree_bytes(&shape, 1, slots) > bytes / 4 * 3) {
        slots /= 2;
    }
    HistoryEntry *entries =
        worker_alloc(worker, history * sizeof *entries + tree_bytes(&shape, 1, slots));
    if (entries != NULL) {
        *tables = *pass;
        tables->history = (History){entries, history - 1};
        tree_place(&tables->tree, &shape, field, 1, slots, entries + history);
    }
    return entries != NULL;
}
