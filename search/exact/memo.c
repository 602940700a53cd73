/* Linear hashing over segments. A segment is its buckets' headers, then their entries: a value and
 * a position each. A header is one word: a tag byte for each entry, and a lock. Most misses read
 * only the header. A thread that meets a lock goes without, so none ever waits. */
#include "search/exact/memo.h"

#include <string.h>

#include "base/numbers.h"
#include "search/positions/space.h"

enum {
    MEMO_WAYS = 7,
    MEMO_SEGMENT_BYTES = 256 << 10,
    MEMO_MOST_SEGMENTS = 1 << 20,
    MEMO_SLAB_BYTES = 32 << 20,
    MEMO_SLAB_HEADER = 64,
    MEMO_LOAD_EIGHTHS = 3, /* a segment that is next to split holds twice the mean */
};

#define MEMO_LOCK (UINT64_C(1) << 63)
#define MEMO_EACH_TAG UINT64_C(0x0001010101010101)

typedef struct {
    _Atomic uint64_t *header;
    uint64_t *entries;
} MemoBucket;

static size_t memo_segment_bytes(const Memo *memo) {
    return ((1 + MEMO_WAYS * (memo->words + (size_t)1)) * sizeof(uint64_t)) << memo->bucket_bits;
}

bool memo_open(Memo *memo, Worker *worker, uint32_t words) {
    *memo = (Memo){.words = words};
    while (2 * memo_segment_bytes(memo) <= MEMO_SEGMENT_BYTES) {
        memo->bucket_bits++;
    }
    const size_t fitting = worker_memory_unclaimed(worker) / memo_segment_bytes(memo);
    memo->most_segments = (uint32_t)MIN(fitting, MEMO_MOST_SEGMENTS);
    memo->segments = (void **)worker_alloc(worker, memo->most_segments * sizeof *memo->segments);
    return memo->segments != NULL;
}

void memo_close(Memo *memo, Worker *worker) {
    while (memo->slab != NULL) {
        void *before = *(void **)memo->slab;
        worker_release(worker, memo->slab);
        memo->slab = before;
    }
    worker_release(worker, (void *)memo->segments);
    memo->segments = NULL;
}

static inline MemoBucket memo_bucket_in(const Memo *memo, void *segment, size_t index) {
    uint64_t *entries = (uint64_t *)segment + ((size_t)1 << memo->bucket_bits);
    return (MemoBucket){(_Atomic uint64_t *)segment + index,
                        entries + index * MEMO_WAYS * (memo->words + 1)};
}

static inline uint32_t memo_segment_of(const Memo *memo, uint64_t hash, uint32_t count) {
    return space_slot(hash >> memo->bucket_bits, count);
}

static inline bool memo_locate(const Memo *memo, uint64_t hash, MemoBucket *bucket) {
    const uint32_t count = atomic_load_explicit(&memo->segment_count, memory_order_acquire);
    if (count == 0) {
        return false;
    }
    void *segment = memo->segments[memo_segment_of(memo, hash, count)];
    *bucket = memo_bucket_in(memo, segment, hash & (((size_t)1 << memo->bucket_bits) - 1));
    return true;
}

/* A tag is these six bits, then two of worth. A free entry's is 0. */
static inline uint64_t memo_print(uint64_t hash) {
    return MAX(hash >> 58, 1);
}

/* A bit in the byte of each tag that has this print. */
static inline uint64_t memo_matches(uint64_t header, uint64_t print) {
    const uint64_t difference = ((header >> 2) & MEMO_EACH_TAG * 0x3F) ^ (MEMO_EACH_TAG * print);
    return (MEMO_EACH_TAG * 0x40 - difference) & MEMO_EACH_TAG * 0x40;
}

static inline uint32_t memo_first_way(uint64_t matches) {
    return (uint32_t)__builtin_ctzll(matches) / 8;
}

static inline uint64_t *memo_entry(const Memo *memo, MemoBucket bucket, uint32_t way) {
    return bucket.entries + (size_t)way * (memo->words + 1);
}

static inline uint64_t memo_peek(MemoBucket bucket) {
    return atomic_load_explicit(bucket.header, memory_order_relaxed);
}

static inline bool memo_lock(MemoBucket bucket, uint64_t header) {
    return (header & MEMO_LOCK) == 0 &&
           atomic_compare_exchange_strong_explicit(bucket.header, &header, header | MEMO_LOCK,
                                                   memory_order_acquire, memory_order_relaxed);
}

static inline void memo_unlock(MemoBucket bucket, uint64_t header) {
    atomic_store_explicit(bucket.header, header, memory_order_release);
}

/* Faster than a call to memcpy for the few words of a tiny position. */
static inline void memo_copy(uint64_t *to, const uint64_t *from, uint32_t words) {
    for (uint32_t i = 0; i < words; i++) {
        to[i] = from[i];
    }
}

/* MEMO_WAYS if the position is not there. */
static inline uint32_t memo_find(const Memo *memo, MemoBucket bucket, uint64_t matches,
                                 const uint64_t *position) {
    for (; matches != 0; matches &= matches - 1) {
        const uint32_t way = memo_first_way(matches);
        if (space_equal(memo_entry(memo, bucket, way) + 1, position, memo->words)) {
            return way;
        }
    }
    return MEMO_WAYS;
}

/* A free way, or else one of the least worth. */
static inline uint32_t memo_victim(uint64_t header, uint64_t hash) {
    const uint64_t free_ways = memo_matches(header, 0);
    if (free_ways != 0) {
        return memo_first_way(free_ways);
    }
    uint32_t victim = (uint32_t)((hash >> 40) % MEMO_WAYS);
    for (uint32_t way = 0; way < MEMO_WAYS; way++) {
        if (((header >> (8 * way)) & 3) < ((header >> (8 * victim)) & 3)) {
            victim = way;
        }
    }
    return victim;
}

void memo_prefetch_bucket(const Memo *memo, uint64_t hash) {
    MemoBucket bucket;
    if (memo_locate(memo, hash, &bucket)) {
        __builtin_prefetch(bucket.header);
    }
}

void memo_prefetch_entry(const Memo *memo, uint64_t hash) {
    MemoBucket bucket;
    if (memo_locate(memo, hash, &bucket)) {
        const uint64_t header = memo_peek(bucket);
        const uint64_t matches = memo_matches(header, memo_print(hash));
        const uint32_t way = matches != 0 ? memo_first_way(matches) : memo_victim(header, hash);
        __builtin_prefetch(memo_entry(memo, bucket, way));
        __builtin_prefetch(memo_entry(memo, bucket, way) + memo->words);
    }
}

bool memo_read(const Memo *memo, uint64_t hash, const uint64_t *position, int64_t *value) {
    MemoBucket bucket;
    if (!memo_locate(memo, hash, &bucket)) {
        return false;
    }
    const uint64_t header = memo_peek(bucket);
    const uint64_t matches = memo_matches(header, memo_print(hash));
    if (matches == 0 || !memo_lock(bucket, header)) {
        return false;
    }
    const uint32_t way = memo_find(memo, bucket, matches, position);
    if (way < MEMO_WAYS) {
        *value = (int64_t)*memo_entry(memo, bucket, way);
    }
    memo_unlock(bucket, header);
    return way < MEMO_WAYS;
}

bool memo_store(Memo *memo, uint64_t hash, const uint64_t *position, int64_t value,
                MemoWorth worth) {
    MemoBucket bucket;
    if (!memo_locate(memo, hash, &bucket)) {
        return false;
    }
    const uint64_t header = memo_peek(bucket);
    if (!memo_lock(bucket, header)) {
        return false;
    }
    const uint32_t found =
        memo_find(memo, bucket, memo_matches(header, memo_print(hash)), position);
    const uint32_t way = found < MEMO_WAYS ? found : memo_victim(header, hash);
    const uint64_t old_tag = (header >> (8 * way)) & 0xFF;
    uint64_t tag = memo_print(hash) << 2 | worth;
    uint64_t *entry = memo_entry(memo, bucket, way);
    if (found < MEMO_WAYS) {
        value = MAX(value, (int64_t)*entry);
        tag = MAX(tag, old_tag);
    } else {
        memo_copy(entry + 1, position, memo->words);
    }
    *entry = (uint64_t)value;
    memo_unlock(bucket, header ^ (old_tag ^ tag) << (8 * way));
    return old_tag == 0;
}

/* Slabs grow with the table, so that a small search stays small and a large one gets huge pages. */
static void *memo_new_segment(Memo *memo, Purse *purse, uint32_t count) {
    const size_t bytes = memo_segment_bytes(memo);
    size_t wanted = MAX(MIN(count, MEMO_SLAB_BYTES / bytes), 1);
    for (; memo->spare_segments == 0; wanted /= 2) {
        if (wanted == 0) {
            return NULL;
        }
        void *slab = purse_alloc(purse, MEMO_SLAB_HEADER + wanted * bytes);
        if (slab != NULL) {
            *(void **)slab = memo->slab;
            memo->slab = slab;
            memo->spare = (char *)slab + MEMO_SLAB_HEADER;
            memo->spare_segments = (uint32_t)wanted;
        }
    }
    void *segment = memo->spare;
    memo->spare += bytes;
    memo->spare_segments--;
    return memset(segment, 0, sizeof(uint64_t) << memo->bucket_bits);
}

/* Moves out the entries that belong in segment `added`, which no other thread can see yet. */
static void memo_split_bucket(const Memo *memo, MemoBucket from, MemoBucket to, uint32_t added) {
    uint64_t kept = memo_peek(from);
    uint64_t moved = 0;
    if (!memo_lock(from, kept)) {
        return;
    }
    for (uint32_t way = 0, next = 0; way < MEMO_WAYS; way++) {
        const uint64_t tag = (kept >> (8 * way)) & 0xFF;
        const uint64_t *entry = memo_entry(memo, from, way);
        if (tag != 0 &&
            memo_segment_of(memo, space_hash(entry + 1, memo->words), added + 1) == added) {
            memo_copy(memo_entry(memo, to, next), entry, memo->words + 1);
            moved |= tag << (8 * next++);
            kept ^= tag << (8 * way);
        }
    }
    memo_unlock(to, moved);
    memo_unlock(from, kept);
}

static bool memo_is_crowded(const Memo *memo, uint64_t entries) {
    const uint64_t count = memo->segment_count;
    return count < memo->most_segments && 8 * entries >= (count * MEMO_WAYS * MEMO_LOAD_EIGHTHS)
                                                             << memo->bucket_bits;
}

static void memo_add_segment(Memo *memo, Purse *purse) {
    const uint32_t added = memo->segment_count;
    void *segment = added < memo->most_segments ? memo_new_segment(memo, purse, added) : NULL;
    if (segment == NULL) {
        return;
    }
    if (added > 0) {
        void *twin = memo->segments[space_slot(added, added)];
        for (size_t i = 0; i < (size_t)1 << memo->bucket_bits; i++) {
            memo_split_bucket(memo, memo_bucket_in(memo, twin, i), memo_bucket_in(memo, segment, i),
                              added);
        }
    }
    memo->segments[added] = segment;
    memo->segment_count = added + 1;
}

void memo_grow(Memo *memo, Purse *purse, uint32_t added) {
    const uint64_t entries = atomic_fetch_add(&memo->entries, added) + added;
    if (memo_is_crowded(memo, entries) && !atomic_exchange(&memo->is_growing, true)) {
        memo_add_segment(memo, purse);
        memo->is_growing = false;
    }
}
