#include "search/positions/pile.h"

#include <string.h>

#include "base/numbers.h"

enum { PURSE_MEMBER_SHARE = 4, PILE_LEAST_BYTES = 4096, SHELF_CHUNK_BYTES = 256 << 10 };

Purse purse_open(Worker *worker, const Strategy *strategy) {
    const bool is_alone = worker_settings(worker)->strategy == strategy;
    return (Purse){worker, is_alone ? worker_memory_unclaimed(worker)
                                    : worker_memory_left(worker) / PURSE_MEMBER_SHARE};
}

void *purse_alloc(Purse *purse, size_t bytes) {
    void *memory = bytes <= purse->left ? worker_alloc(purse->worker, bytes) : NULL;
    if (memory != NULL) {
        purse->left -= bytes;
    }
    return memory;
}

void purse_release(Purse *purse, void *memory, size_t bytes) {
    if (memory != NULL) {
        worker_release(purse->worker, memory);
        purse->left += bytes;
    }
}

bool pile_grow(Pile *pile, Purse *purse, size_t bytes) {
    bytes = MAX(bytes + bytes / 2, PILE_LEAST_BYTES);
    void *data = purse_alloc(purse, bytes);
    if (data == NULL) {
        return false;
    }
    if (pile->data != NULL) {
        memcpy(data, pile->data, pile->bytes);
    }
    pile_free(pile, purse);
    *pile = (Pile){data, bytes};
    return true;
}

void pile_free(Pile *pile, Purse *purse) {
    purse_release(purse, pile->data, pile->bytes);
    *pile = (Pile){0};
}

Shelf shelf_empty(size_t item_bytes) {
    Shelf shelf = {.item_bytes = item_bytes};
    while (item_bytes << (shelf.chunk_bits + 1) <= SHELF_CHUNK_BYTES) {
        shelf.chunk_bits++;
    }
    return shelf;
}

static bool shelf_add_chunk(Shelf *shelf, Purse *purse) {
    const size_t chunks = shelf->capacity >> shelf->chunk_bits;
    if (shelf->capacity > INT32_MAX ||
        !pile_reserve(&shelf->chunks, purse, (chunks + 1) * sizeof(char *))) {
        return false;
    }
    char *chunk = purse_alloc(purse, shelf->item_bytes << shelf->chunk_bits);
    if (chunk == NULL) {
        return false;
    }
    ((char **)shelf->chunks.data)[chunks] = chunk;
    shelf->capacity += UINT32_C(1) << shelf->chunk_bits;
    return true;
}

void *shelf_push(Shelf *shelf, Purse *purse) {
    if (shelf->count == shelf->capacity && !shelf_add_chunk(shelf, purse)) {
        return NULL;
    }
    return shelf_at(shelf, shelf->count++);
}

void shelf_free(Shelf *shelf, Purse *purse) {
    for (uint32_t i = 0; i < shelf->capacity >> shelf->chunk_bits; i++) {
        purse_release(purse, ((char **)shelf->chunks.data)[i],
                      shelf->item_bytes << shelf->chunk_bits);
    }
    pile_free(&shelf->chunks, purse);
    shelf->count = shelf->capacity = 0;
}
