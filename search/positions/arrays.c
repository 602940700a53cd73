#include "search/positions/arrays.h"

#include <string.h>

#include "base/numbers.h"

enum { VECTOR_LEAST_BYTES = 4096, CHUNKED_CHUNK_BYTES = 256 << 10 };

/* What grows without bound must leave the other workers their shares. */
static void *arrays_alloc(Worker *worker, size_t bytes) {
    return bytes <= worker_memory_left(worker) ? worker_alloc(worker, bytes) : NULL;
}

bool vector_grow(Vector *vector, Worker *worker, size_t bytes) {
    bytes = MAX(bytes + bytes / 2, VECTOR_LEAST_BYTES);
    void *data = arrays_alloc(worker, bytes);
    if (data == NULL) {
        return false;
    }
    if (vector->data != NULL) {
        memcpy(data, vector->data, vector->bytes);
    }
    worker_release(worker, vector->data);
    *vector = (Vector){data, bytes};
    return true;
}

ChunkedArray chunked_empty(size_t item_bytes) {
    ChunkedArray chunked = {.item_bytes = item_bytes};
    while (item_bytes << (chunked.chunk_bits + 1) <= CHUNKED_CHUNK_BYTES) {
        chunked.chunk_bits++;
    }
    return chunked;
}

static bool chunked_add_chunk(ChunkedArray *chunked, Worker *worker) {
    const size_t chunks = chunked->capacity >> chunked->chunk_bits;
    if (chunked->capacity > INT32_MAX ||
        !vector_reserve(&chunked->chunks, worker, (chunks + 1) * sizeof(char *))) {
        return false;
    }
    char *chunk = arrays_alloc(worker, chunked->item_bytes << chunked->chunk_bits);
    if (chunk == NULL) {
        return false;
    }
    ((char **)chunked->chunks.data)[chunks] = chunk;
    chunked->capacity += UINT32_C(1) << chunked->chunk_bits;
    return true;
}

void *chunked_push(ChunkedArray *chunked, Worker *worker) {
    if (chunked->count == chunked->capacity && !chunked_add_chunk(chunked, worker)) {
        return NULL;
    }
    return chunked_at(chunked, chunked->count++);
}
