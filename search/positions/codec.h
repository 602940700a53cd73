/* Packs positions into a fixed number of words, for the searches that store them. The words are
 * equal only if the boards are. Small boards are played by tiny.h, and others on a playout's
 * field. */
#ifndef SAMEBOT_SEARCH_POSITIONS_CODEC_H
#define SAMEBOT_SEARCH_POSITIONS_CODEC_H

#include "game/playout.h"
#include "search/positions/tiny.h"

typedef struct {
    Playout *playout; /* any function here may change its field and its groups */
    uint32_t words;   /* of a position */
    bool has_depth;   /* the last word counts the moves played */
    bool is_tiny;
    uint32_t bits; /* of a cell, if not tiny */
    Tiny tiny;
    TinyGroup groups[TINY_MAX_GROUPS];
} Codec;

/* A move of the position that codec_list last saw. */
typedef struct {
    TinyCells cells; /* if tiny */
    Move move;       /* if not */
    uint32_t size;
    uint8_t color;
} PackedMove;

uint32_t codec_words(const Task *task, bool has_depth);
void codec_init(Codec *codec, Playout *playout, bool has_depth);

/* Whether what a position is worth depends on the number of moves that led to it. */
bool codec_needs_depth(const Task *task);

void codec_pack(const Codec *codec, const Field *field, uint64_t depth, uint64_t *position);
void codec_unpack(Codec *codec, const uint64_t *position); /* into the playout's field */
void codec_count(Codec *codec, const uint64_t *position, uint32_t *counts); /* by color */

/* Lists the legal moves for codec_move_at, in no set order, and returns their number. A tiny board
 * skips moves as tiny_groups does. A larger one ignores `skipped`. */
uint32_t codec_list(Codec *codec, const uint64_t *position, TinyCells *skipped);

static inline PackedMove codec_move_at(const Codec *codec, uint32_t index) {
    if (codec->is_tiny) {
        const TinyGroup *group = &codec->groups[index];
        return (PackedMove){.cells = group->cells, .size = group->size, .color = group->color};
    }
    const Group *group = &codec->playout->groups[index];
    return (PackedMove){.move = group->move, .size = group->size, .color = group->color};
}

Move codec_cell_of(const Codec *codec, const PackedMove *branch);

/* Plays a move into `child`, and leaves the list of moves as it is. Returns the cells out of the
 * move's reach, as tiny_play does. A larger board returns none. */
TinyCells codec_play(Codec *codec, const uint64_t *position, const PackedMove *branch,
                     uint64_t *child);

static inline uint64_t codec_hash(const uint64_t *position, uint32_t words) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < words; i++) {
        hash = (hash ^ position[i]) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 29;
    }
    hash *= UINT64_C(0xBF58476D1CE4E5B9);
    return hash ^ (hash >> 32);
}

/* The slot of a hash among `count`, by linear hashing. When a slot is added, all of its hashes come
 * from a single older one, codec_slot(count, count). */
static inline uint32_t codec_slot(uint64_t hash, uint32_t count) {
    const uint32_t mask = UINT32_MAX >> __builtin_clz(count);
    const uint32_t slot = (uint32_t)hash & mask;
    return slot < count ? slot : slot & (mask >> 1);
}

static inline bool codec_equal(const uint64_t *a, const uint64_t *b, uint32_t words) {
    uint64_t difference = 0;
    for (uint32_t i = 0; i < words; i++) {
        difference |= a[i] ^ b[i];
    }
    return difference == 0;
}

#endif
