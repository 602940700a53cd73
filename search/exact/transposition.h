/* A transposition table for any number of threads: the highest value stored for each position.
 *
 * It keeps whole positions, so it never mistakes one for another, but it may forget. It starts
 * with no room and grows a segment at a time, so no call takes long. */
#ifndef SAMEBOT_SEARCH_EXACT_TRANSPOSITION_H
#define SAMEBOT_SEARCH_EXACT_TRANSPOSITION_H

#include <stdatomic.h>

#include "search/worker.h"

/* What it would cost to find a value again; cheaper entries are forgotten first. */
typedef enum { TT_CHEAP = 1, TT_MIDDLING, TT_DEAR } TtWorth;

typedef struct {
    uint32_t words;       /* of a position */
    uint32_t bucket_bits; /* a segment has 2^this buckets */
    uint32_t most_segments;
    void **segments;
    _Atomic uint32_t segment_count;

    /* Away from the line that every look-up reads. */
    _Alignas(64) _Atomic uint64_t entries;
    _Atomic bool is_growing; /* the thread that sets it owns the fields below */
    char *spare;
    uint32_t spare_segments;
} TranspositionTable;

/* False when memory runs out. */
bool tt_open(TranspositionTable *table, Worker *worker, uint32_t words);

/* Counts the entries that tt_store has added. It grows a crowded table, if that leaves the worker
 * `reserve` bytes. */
void tt_grow(TranspositionTable *table, Worker *worker, uint32_t added, size_t reserve);

/* `hash` is always the position's codec_hash. To make a look-up fast, prefetch its bucket, a while
 * later its entry, and a while after that look it up. */
void tt_prefetch_bucket(const TranspositionTable *table, uint64_t hash);
void tt_prefetch_entry(const TranspositionTable *table, uint64_t hash);

/* False if nothing is stored for the position. */
bool tt_read(const TranspositionTable *table, uint64_t hash, const uint64_t *position,
             int64_t *value);

/* True if `value` or more is stored for the position. */
static inline bool tt_covers(const TranspositionTable *table, uint64_t hash,
                             const uint64_t *position, int64_t value) {
    int64_t stored;
    return tt_read(table, hash, position, &stored) && stored >= value;
}

/* Stores the value, unless the position has a higher one. True if it took up a free entry. */
bool tt_store(TranspositionTable *table, uint64_t hash, const uint64_t *position, int64_t value,
              TtWorth worth);

#endif
