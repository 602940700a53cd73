/* Arrays that grow with a search, within the memory that its strategy may take. */
#ifndef SAMEBOT_SEARCH_POSITIONS_ARRAYS_H
#define SAMEBOT_SEARCH_POSITIONS_ARRAYS_H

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
} Vector;

bool vector_grow(Vector *vector, Purse *purse, size_t bytes);
void vector_free(Vector *vector, Purse *purse);

/* False, with no change, when memory runs out. */
static inline bool vector_reserve(Vector *vector, Purse *purse, size_t bytes) {
    return bytes <= vector->bytes || vector_grow(vector, purse, bytes);
}

/* In chunks, so that it can fill the memory and never pauses to move. */
typedef struct {
    Vector chunks;
    size_t item_bytes;
    uint32_t chunk_bits; /* a chunk holds 2^this items */
    uint32_t count, capacity;
} ChunkedArray;

ChunkedArray chunked_empty(size_t item_bytes);
void *chunked_push(ChunkedArray *chunked,
                   Purse *purse); /* uninitialized; NULL when memory runs out */
void chunked_free(ChunkedArray *chunked, Purse *purse);

static inline void *chunked_at(const ChunkedArray *chunked, uint32_t index) {
    char *const *chunks = (char *const *)chunked->chunks.data;
    const uint32_t place = index & ((UINT32_C(1) << chunked->chunk_bits) - 1);
    return chunks[index >> chunked->chunk_bits] + place * chunked->item_bytes;
}

#endif
