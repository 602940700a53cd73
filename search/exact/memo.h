/* A transposition table for any number of threads: the highest value stored for each position.
 *
 * It keeps whole positions, so it never mistakes one for another, but it may forget. It starts
 * with no room and grows a segment at a time, so no call takes long. */
#ifndef SAMEBOT_SEARCH_EXACT_MEMO_H
#define SAMEBOT_SEARCH_EXACT_MEMO_H

#include <stdatomic.h>

#include "search/positions/pile.h"

/* What it would cost to find a value again; cheaper entries are forgotten first. */
typedef enum { MEMO_CHEAP = 1, MEMO_MIDDLING, MEMO_DEAR } MemoWorth;

typedef struct {
    uint32_t words;       /* of a position */
    uint32_t bucket_bits; /* a segment has 2^this buckets */
    uint32_t most_segments;
    void **segments;
    _Atomic uint32_t segment_count;

    /* Away from the line that every look-up reads. */
    _Alignas(64) _Atomic uint64_t entries;
    _Atomic bool is_growing; /* whoever sets it owns the rest */
    void *slab;              /* the last block of segments, which points to the one before */
    char *spare;
    uint32_t spare_segments;
} Memo;

/* False when memory runs out; memo_close is safe even then. */
bool memo_open(Memo *memo, Worker *worker, uint32_t words);
void memo_close(Memo *memo, Worker *worker);

/* Reports entries that memo_store has added, and makes room if the purse allows. */
void memo_grow(Memo *memo, Purse *purse, uint32_t added);

/* `hash` is the position's space_hash. A look-up is faster some time after both of these. */
void memo_prefetch_bucket(const Memo *memo, uint64_t hash);
void memo_prefetch_entry(const Memo *memo, uint64_t hash);

/* False if nothing is stored for the position. */
bool memo_read(const Memo *memo, uint64_t hash, const uint64_t *position, int64_t *value);

/* True if `value` or more is. */
static inline bool memo_covers(const Memo *memo, uint64_t hash, const uint64_t *position,
                               int64_t value) {
    int64_t stored;
    return memo_read(memo, hash, position, &stored) && stored >= value;
}

/* True if it took up a free entry. */
bool memo_store(Memo *memo, uint64_t hash, const uint64_t *position, int64_t value,
                MemoWorth worth);

#endif
