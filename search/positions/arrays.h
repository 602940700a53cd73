/* Arrays that grow with a search, within its worker's share of the memory. */
#ifndef SAMEBOT_SEARCH_POSITIONS_ARRAYS_H
#define SAMEBOT_SEARCH_POSITIONS_ARRAYS_H

#include "search/worker.h"

/* A contiguous array, which moves as it grows. A zeroed one is empty. */
typedef struct {
    void *data;
    size_t bytes;
} Vector;

bool vector_grow(Vector *vector, Worker *worker, size_t bytes);

/* False, with no change, when memory runs out. */
static inline bool vector_reserve(Vector *vector, Worker *worker, size_t bytes) {
    return bytes <= vector->bytes || vector_grow(vector, worker, bytes);
}

/* An array in chunks, so that it can fill the memory and never pauses to move. */
typedef struct {
    Vector chunks;
    size_t item_bytes;
    uint32_t chunk_bits; /* a chunk holds 2^this items */
    uint32_t count, capacity;
} ChunkedArray;

ChunkedArray chunked_empty(size_t item_bytes);
/* Appends an item that is not initialized. NULL when memory runs out. */
void *chunked_push(ChunkedArray *chunked, Worker *worker);

static inline void *chunked_at(const ChunkedArray *chunked, uint32_t index) {
    char *const *chunks = (char *const *)chunked->chunks.data;
    const uint32_t place = index & ((UINT32_C(1) << chunked->chunk_bits) - 1);
    return chunks[index >> chunked->chunk_bits] + place * chunked->item_bytes;
}

#endif
