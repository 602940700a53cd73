#include "search/positions/arrays.h"

#include <string.h>

#include "base/numbers.h"

enum { PURSE_MEMBER_SHARE = 4, VECTOR_LEAST_BYTES = 4096, CHUNKED_CHUNK_BYTES = 256 << 10 };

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

bool vector_grow(Vector *vector, Purse *purse, size_t bytes) {
    bytes = MAX(bytes + bytes / 2, VECTOR_LEAST_BYTES);
    void *data = purse_alloc(purse, bytes);
    if (data == NULL) {
        return false;
    }
    if (vector->data != NULL) {
        memcpy(data, vector->data, vector->bytes);
    }
    vector_free(vector, purse);
    *vector = (Vector){data, bytes};
    return true;
}

void vector_free(Vector *vector, Purse *purse) {
    purse_release(purse, vector->data, vector->bytes);
    *vector = (Vector){0};
}

ChunkedArray chunked_empty(size_t item_bytes) {
    ChunkedArray chunked = {.item_bytes = item_bytes};
    while (item_bytes << (chunked.chunk_bits + 1) <= CHUNKED_CHUNK_BYTES) {
        chunked.chunk_bits++;
    }
    return chunked;
}

static bool chunked_add_chunk(ChunkedArray *chunked, Purse *purse) {
    const size_t chunks = chunked->capacity >> chunked->chunk_bits;
    if (chunked->capacity > INT32_MAX ||
        !vector_reserve(&chunked->chunks, purse, (chunks + 1) * sizeof(char *))) {
        return false;
    }
    char *chunk = purse_alloc(purse, chunked->item_bytes << chunked->chunk_bits);
    if (chunk == NULL) {
        return false;
    }
    ((char **)chunked->chunks.data)[chunks] = chunk;
    chunked->capacity += UINT32_C(1) << chunked->chunk_bits;
    return true;
}

void *chunked_push(ChunkedArray *chunked, Purse *purse) {
    if (chunked->count == chunked->capacity && !chunked_add_chunk(chunked, purse)) {
        return NULL;
    }
    return chunked_at(chunked, chunked->count++);
}

void chunked_free(ChunkedArray *chunked, Purse *purse) {
    for (uint32_t i = 0; i < chunked->capacity >> chunked->chunk_bits; i++) {
        purse_release(purse, ((char **)chunked->chunks.data)[i],
                      chunked->item_bytes << chunked->chunk_bits);
    }
    vector_free(&chunked->chunks, purse);
    chunked->count = chunked->capacity = 0;
}
