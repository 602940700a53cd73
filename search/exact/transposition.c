/* Linear hashing over segments. A segment is its buckets' headers, then their entries: a value and
 * a position each. A header is one word: a tag byte for each entry, and a lock. Most misses read
 * only the header. A thread that meets a lock goes without, so none ever waits. */
#include "search/exact/transposition.h"

#include "base/numbers.h"
#include "search/positions/codec.h"

enum {
    TT_WAYS = 7,
    TT_SEGMENT_BYTES = 256 << 10,
    TT_MOST_SEGMENTS = 1 << 20,
    TT_MOST_PIECE_BYTES = 32 << 20,
    TT_LOAD_EIGHTHS = 3, /* a segment that is next to split holds twice the mean */
};

#define TT_LOCK (UINT64_C(1) << 63)
#define TT_EACH_TAG UINT64_C(0x0001010101010101)

typedef struct {
    _Atomic uint64_t *header;
    uint64_t *entries;
} TtBucket;

static size_t tt_segment_bytes(const TranspositionTable *table) {
    return ((1 + TT_WAYS * (table->words + (size_t)1)) * sizeof(uint64_t)) << table->bucket_bits;
}

bool tt_open(TranspositionTable *table, Worker *worker, uint32_t words) {
    *table = (TranspositionTable){.words = words};
    while (2 * tt_segment_bytes(table) <= TT_SEGMENT_BYTES) {
        table->bucket_bits++;
    }
    const size_t fitting =
        worker_memory_left(worker) * worker_settings(worker)->threads / tt_segment_bytes(table);
    table->most_segments = (uint32_t)MIN(fitting, TT_MOST_SEGMENTS);
    table->segments = (void **)worker_alloc(worker, table->most_segments * sizeof *table->segments);
    return table->segments != NULL;
}

static inline TtBucket tt_bucket_in(const TranspositionTable *table, void *segment, size_t index) {
    uint64_t *entries = (uint64_t *)segment + ((size_t)1 << table->bucket_bits);
    return (TtBucket){(_Atomic uint64_t *)segment + index,
                      entries + index * TT_WAYS * (table->words + 1)};
}

static inline uint32_t tt_segment_of(const TranspositionTable *table, uint64_t hash,
                                     uint32_t count) {
    return codec_slot(hash >> table->bucket_bits, count);
}

static inline bool tt_locate(const TranspositionTable *table, uint64_t hash, TtBucket *bucket) {
    const uint32_t count = atomic_load_explicit(&table->segment_count, memory_order_acquire);
    if (count == 0) {
        return false;
    }
    void *segment = table->segments[tt_segment_of(table, hash, count)];
    *bucket = tt_bucket_in(table, segment, hash & (((size_t)1 << table->bucket_bits) - 1));
    return true;
}

/* An entry's tag is these six bits of its hash, then two bits of worth. A free entry's is 0. */
static inline uint64_t tt_fingerprint(uint64_t hash) {
    return MAX(hash >> 58, 1);
}

/* A bit in the byte of each tag that has this fingerprint. */
static inline uint64_t tt_matches(uint64_t header, uint64_t fingerprint) {
    const uint64_t difference = ((header >> 2) & TT_EACH_TAG * 0x3F) ^ (TT_EACH_TAG * fingerprint);
    return (TT_EACH_TAG * 0x40 - difference) & TT_EACH_TAG * 0x40;
}

static inline uint32_t tt_first_way(uint64_t matches) {
    return (uint32_t)__builtin_ctzll(matches) / 8;
}

static inline uint64_t *tt_entry(const TranspositionTable *table, TtBucket bucket, uint32_t way) {
    return bucket.entries + (size_t)way * (table->words + 1);
}

static inline uint64_t tt_peek(TtBucket bucket) {
    return atomic_load_explicit(bucket.header, memory_order_relaxed);
}

static inline bool tt_lock(TtBucket bucket, uint64_t header) {
    return (header & TT_LOCK) == 0 &&
           atomic_compare_exchange_strong_explicit(bucket.header, &header, header | TT_LOCK,
                                                   memory_order_acquire, memory_order_relaxed);
}

static inline void tt_unlock(TtBucket bucket, uint64_t header) {
    atomic_store_explicit(bucket.header, header, memory_order_release);
}

/* Faster than a call to memcpy for the few words of a tiny position. */
static inline void tt_copy(uint64_t *to, const uint64_t *from, uint32_t words) {
    for (uint32_t i = 0; i < words; i++) {
        to[i] = from[i];
    }
}

/* TT_WAYS if the position is not there. */
static inline uint32_t tt_find(const TranspositionTable *table, TtBucket bucket, uint64_t matches,
                               const uint64_t *position) {
    for (; matches != 0; matches &= matches - 1) {
        const uint32_t way = tt_first_way(matches);
        if (codec_equal(tt_entry(table, bucket, way) + 1, position, table->words)) {
            return way;
        }
    }
    return TT_WAYS;
}

/* A free way, or else one of the least worth. */
static inline uint32_t tt_victim(uint64_t header, uint64_t hash) {
    const uint64_t free_ways = tt_matches(header, 0);
    if (free_ways != 0) {
        return tt_first_way(free_ways);
    }
    uint32_t victim = (uint32_t)((hash >> 40) % TT_WAYS);
    for (uint32_t way = 0; way < TT_WAYS; way++) {
        if (((header >> (8 * way)) & 3) < ((header >> (8 * victim)) & 3)) {
            victim = way;
        }
    }
    return victim;
}

void tt_prefetch_bucket(const TranspositionTable *table, uint64_t hash) {
    TtBucket bucket;
    if (tt_locate(table, hash, &bucket)) {
        __builtin_prefetch(bucket.header);
    }
}

void tt_prefetch_entry(const TranspositionTable *table, uint64_t hash) {
    TtBucket bucket;
    if (tt_locate(table, hash, &bucket)) {
        const uint64_t header = tt_peek(bucket);
        const uint64_t matches = tt_matches(header, tt_fingerprint(hash));
        const uint32_t way = matches != 0 ? tt_first_way(matches) : tt_victim(header, hash);
        __builtin_prefetch(tt_entry(table, bucket, way));
        __builtin_prefetch(tt_entry(table, bucket, way) + table->words);
    }
}

bool tt_read(const TranspositionTable *table, uint64_t hash, const uint64_t *position,
             int64_t *value) {
    TtBucket bucket;
    if (!tt_locate(table, hash, &bucket)) {
        return false;
    }
    const uint64_t header = tt_peek(bucket);
    const uint64_t matches = tt_matches(header, tt_fingerprint(hash));
    if (matches == 0 || !tt_lock(bucket, header)) {
        return false;
    }
    const uint32_t way = tt_find(table, bucket, matches, position);
    if (way < TT_WAYS) {
        *value = (int64_t)*tt_entry(table, bucket, way);
    }
    tt_unlock(bucket, header);
    return way < TT_WAYS;
}

bool tt_store(TranspositionTable *table, uint64_t hash, const uint64_t *position, int64_t value,
              TtWorth worth) {
    TtBucket bucket;
    if (!tt_locate(table, hash, &bucket)) {
        return false;
    }
    const uint64_t header = tt_peek(bucket);
    if (!tt_lock(bucket, header)) {
        return false;
    }
    const uint32_t found =
        tt_find(table, bucket, tt_matches(header, tt_fingerprint(hash)), position);
    const uint32_t way = found < TT_WAYS ? found : tt_victim(header, hash);
    const uint64_t old_tag = (header >> (8 * way)) & 0xFF;
    uint64_t tag = tt_fingerprint(hash) << 2 | worth;
    uint64_t *entry = tt_entry(table, bucket, way);
    if (found < TT_WAYS) {
        value = MAX(value, (int64_t)*entry);
        tag = MAX(tag, old_tag);
    } else {
        tt_copy(entry + 1, position, table->words);
    }
    *entry = (uint64_t)value;
    tt_unlock(bucket, header ^ (old_tag ^ tag) << (8 * way));
    return old_tag == 0;
}

/* Memory is taken in ever larger pieces, so that a small search stays small and a large one gets
 * huge pages. */
static void *tt_new_segment(TranspositionTable *table, Worker *worker, size_t reserve) {
    const size_t bytes = tt_segment_bytes(table);
    const size_t left = worker_memory_left(worker);
    const size_t wanted = MAX(MIN(table->segment_count, TT_MOST_PIECE_BYTES / bytes), 1);
    const size_t count = MIN(wanted, (left - MIN(left, reserve)) / bytes);
    if (table->spare_segments == 0) {
        if (count == 0 || (table->spare = worker_alloc(worker, count * bytes)) == NULL) {
            return NULL;
        }
        table->spare_segments = (uint32_t)count;
    }
    table->spare_segments--;
    table->spare += bytes;
    return table->spare - bytes;
}

/* Moves out the entries that belong in segment `added`, which no other thread can see yet. */
static void tt_split_bucket(const TranspositionTable *table, TtBucket from, TtBucket to,
                            uint32_t added) {
    uint64_t kept = tt_peek(from);
    uint64_t moved = 0;
    if (!tt_lock(from, kept)) {
        return;
    }
    for (uint32_t way = 0, next = 0; way < TT_WAYS; way++) {
        const uint64_t tag = (kept >> (8 * way)) & 0xFF;
        const uint64_t *entry = tt_entry(table, from, way);
        if (tag != 0 &&
            tt_segment_of(table, codec_hash(entry + 1, table->words), added + 1) == added) {
            tt_copy(tt_entry(table, to, next), entry, table->words + 1);
            moved |= tag << (8 * next++);
            kept ^= tag << (8 * way);
        }
    }
    tt_unlock(to, moved);
    tt_unlock(from, kept);
}

static bool tt_is_crowded(const TranspositionTable *table, uint64_t entries) {
    const uint64_t count = table->segment_count;
    return count < table->most_segments && 8 * entries >= (count * TT_WAYS * TT_LOAD_EIGHTHS)
                                                              << table->bucket_bits;
}

static void tt_add_segment(TranspositionTable *table, Worker *worker, size_t reserve) {
    const uint32_t added = table->segment_count;
    void *segment = added < table->most_segments ? tt_new_segment(table, worker, reserve) : NULL;
    if (segment == NULL) {
        return;
    }
    if (added > 0) {
        void *twin = table->segments[codec_slot(added, added)];
        for (size_t i = 0; i < (size_t)1 << table->bucket_bits; i++) {
            tt_split_bucket(table, tt_bucket_in(table, twin, i), tt_bucket_in(table, segment, i),
                            added);
        }
    }
    table->segments[added] = segment;
    table->segment_count = added + 1;
}

void tt_grow(TranspositionTable *table, Worker *worker, uint32_t added, size_t reserve) {
    const uint64_t entries = atomic_fetch_add(&table->entries, added) + added;
    if (tt_is_crowded(table, entries) && !atomic_exchange(&table->is_growing, true)) {
        tt_add_segment(table, worker, reserve);
        table->is_growing = false;
    }
}
