/* Arrays that grow with a search, within the memory that its strategy may take. */
#ifndef SAMEBOT_SEARCH_POSITIONS_PILE_H
#define SAMEBOT_SEARCH_POSITIONS_PILE_H

#include "search/strategy.h"

typedef struct {
    Worker *worker;
    size_t left;
} Purse;

/* All that the run's cap allows if `strategy` runs alone; in a portfolio, a quarter of what is
 * left of this worker's share. */
Purse purse_open(Worker *worker, const Strategy *strategy);
void *purse_alloc(Purse *purse, size_t bytes); /* NULL if it does not fit */
void purse_release(Purse *purse, void *memory, size_t bytes);

/* Contiguous, so it moves as it grows. All zero is an empty one. */
typedef struct {
    void *data;
    size_t bytes;
} Pile;

bool pile_grow(Pile *pile, Purse *purse, size_t bytes);
void pile_free(Pile *pile, Purse *purse);

/* False, with no change, when memory runs out. */
static inline bool pile_reserve(Pile *pile, Purse *purse, size_t bytes) {
    return bytes <= pile->bytes || pile_grow(pile, purse, bytes);
}

/* In chunks, so that it can fill the memory and never pauses to move. */
typedef struct {
    Pile chunks;
    size_t item_bytes;
    uint32_t chunk_bits; /* a chunk holds 2^this items */
    uint32_t count, capacity;
} Shelf;

Shelf shelf_empty(size_t item_bytes);
void *shelf_push(Shelf *shelf, Purse *purse); /* uninitialized; NULL when memory runs out */
void shelf_free(Shelf *shelf, Purse *purse);

static inline void *shelf_at(const Shelf *shelf, uint32_t index) {
    char *const *chunks = (char *const *)shelf->chunks.data;
    const uint32_t place = index & ((UINT32_C(1) << shelf->chunk_bits) - 1);
    return chunks[index >> shelf->chunk_bits] + place * shelf->item_bytes;
}

#endif
