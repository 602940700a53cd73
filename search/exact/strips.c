#include "search/exact/strips.h"

#include "base/numbers.h"
#include "search/positions/codec.h"

enum {
    /* A strip of 4x9 has about 300,000 positions. One of 5x9 costs more than it saves. */
    STRIP_MOST_BLOCKS = 36,
    STRIP_MOST_COLUMNS = 5,
    STRIP_MOST_COLORS = 5,  /* with seven, proofs take a third longer with strips than without */
    STRIP_MOST_HEIGHT = 12, /* the moves at the open side double with every two rows */
    STRIP_WORD_BITS = 31,   /* so that two words and the strip's end fit in one word of a key */
};

typedef struct {
    uint64_t words[TINY_MAX_WORDS];
    StripEnd end;
} Strip;

/* A strip under search. */
typedef struct {
    const Strip *strip;
    uint32_t counts[TINY_MAX_COLORS + 1];
    uint32_t least[STRIPS_SETS];
} StripSearch;

void strips_init(Strips *strips, const Tiny *tiny, uint32_t min_group, TranspositionTable *table) {
    const uint32_t height = tiny->stride - 1;
    const uint32_t fitting = MIN(STRIP_MOST_BLOCKS / height, STRIP_MOST_COLUMNS);
    const uint32_t columns = MIN(fitting, (tiny->columns - 1) / 2);
    const bool pay =
        columns > 1 && height <= STRIP_MOST_HEIGHT && tiny->colors <= STRIP_MOST_COLORS;
    *strips = (Strips){tiny, pay ? columns : 0, min_group, .table = table};
}

static inline uint64_t strip_key(const Strips *strips, const Strip *strip, uint64_t *key) {
    const uint32_t words = strips->tiny->words / 2;
    for (size_t i = 0; i < words; i++) {
        key[i] = strip->words[2 * i] | strip->words[2 * i + 1] << STRIP_WORD_BITS |
                 (uint64_t)(strip->end + 1) << (2 * STRIP_WORD_BITS);
    }
    return codec_hash(key, words);
}

static bool strip_solve(Strips *strips, const Strip *strip, uint64_t *strays);

static bool strip_try(Strips *strips, StripSearch *search, TinyGroup group, bool may_be_largest) {
    Strip child = {.end = search->strip->end};
    uint64_t strays;
    tiny_play(strips->tiny, search->strip->words, group.cells, child.words);
    strips->moves++;
    if (!strip_solve(strips, &child, &strays)) {
        return false;
    }
    const uint32_t color = 1U << (group.color - 1);
    const uint32_t others = search->counts[group.color] - group.size;
    for (uint32_t set = 1; set < STRIPS_SETS; set++) {
        uint32_t count = strips_strays(strays, set) + ((set & color) != 0 ? group.size : 0);
        if ((set & color) != 0 && may_be_largest) {
            count = MIN(count, strips_strays(strays, set ^ color) + others);
        }
        search->least[set] = MIN(search->least[set], count);
    }
    return true;
}

/* Tries each choice of groups that have one color and touch the open side. */
static bool strip_try_unions(Strips *strips, StripSearch *search, const TinyGroup *groups,
                             uint32_t count) {
    for (uint32_t chosen = 1; chosen < 1U << count; chosen++) {
        TinyGroup joined = {.color = groups[0].color};
        for (uint32_t rest = chosen; rest != 0; rest &= rest - 1) {
            const TinyGroup *part = &groups[__builtin_ctz(rest)];
            joined.cells.even |= part->cells.even;
            joined.cells.odd |= part->cells.odd;
            joined.size += part->size;
        }
        if (!strip_try(strips, search, joined, true)) {
            return false;
        }
    }
    return true;
}

static TinyCells strip_open_side(const Tiny *tiny, const Strip *strip) {
    if (strip->end == STRIP_RIGHT) {
        return tiny->before[1];
    }
    const TinyCells inner = tiny->before[MAX(tiny_width(tiny, strip->words), 1) - 1];
    return (TinyCells){~inner.even, ~inner.odd};
}

static bool strip_try_moves(Strips *strips, StripSearch *search) {
    TinyGroup groups[STRIP_MOST_BLOCKS + 1];
    TinyGroup open[STRIP_MOST_HEIGHT];
    TinyCells none = {0, 0};
    const uint32_t count = tiny_groups(strips->tiny, search->strip->words, 1, &none, groups);
    const TinyCells side = strip_open_side(strips->tiny, search->strip);
    for (uint32_t i = 0, open_count = 0; i < count; i++) {
        const TinyGroup group = groups[i];
        if (((group.cells.even & side.even) | (group.cells.odd & side.odd)) != 0) {
            open[open_count++] = group;
        } else if (group.size >= strips->min_group && !strip_try(strips, search, group, false)) {
            return false;
        }
        if (i + 1 == count || groups[i + 1].color != group.color) {
            if (!strip_try_unions(strips, search, open, open_count)) {
                return false;
            }
            open_count = 0;
        }
    }
    return true;
}

static bool strip_search(Strips *strips, const Strip *strip, uint64_t *strays) {
    StripSearch search = {.strip = strip};
    tiny_count(strips->tiny, strip->words, search.counts);
    for (uint32_t set = 1; set < STRIPS_SETS; set++) {
        const uint32_t all = search.least[set & (set - 1)] + search.counts[1 + __builtin_ctz(set)];
        search.least[set] = MIN(all, STRIPS_MOST_STRAYS);
    }
    if (!strip_try_moves(strips, &search)) {
        return false;
    }
    *strays = 0;
    for (uint32_t set = 1; set < STRIPS_SETS; set++) {
        *strays |= (uint64_t)search.least[set] << (4 * set);
    }
    return true;
}

static bool strip_solve(Strips *strips, const Strip *strip, uint64_t *strays) {
    uint64_t key[TINY_MAX_WORDS / 2];
    const uint64_t hash = strip_key(strips, strip, key);
    int64_t stored;
    if (tt_read(strips->table, hash, key, &stored)) {
        *strays = (uint64_t)stored;
        return true;
    }
    if (strips->budget == 0) {
        return false;
    }
    strips->budget--;
    if (!strip_search(strips, strip, strays)) {
        return false;
    }
    strips->stored += tt_store(strips->table, hash, key, (int64_t)*strays, TT_MIDDLING);
    return true;
}

StripValue strips_value(Strips *strips, const uint64_t *position, StripEnd end) {
    const Tiny *tiny = strips->tiny;
    const uint32_t width = tiny_width(tiny, position);
    const uint32_t left = MIN(strips->columns, width);
    const uint32_t columns = end == STRIP_LEFT ? left : MIN(strips->columns, width - left);
    if (columns < 2) {
        return (StripValue){0};
    }
    const uint32_t first = end == STRIP_LEFT ? 0 : width - columns;
    Strip strip = {.end = end};
    StripEntry entry = {0};
    tiny_cut(tiny, position, first, columns, strip.words);
    StripEntry *recent = &strips->recent[strip_key(strips, &strip, entry.key) % STRIPS_RECENT];
    if (codec_equal(recent->key, entry.key, COUNT_OF(entry.key))) {
        return recent->value;
    }
    if (strip_solve(strips, &strip, &entry.value.strays)) {
        uint32_t counts[TINY_MAX_COLORS + 1] = {0};
        tiny_cut(tiny, position, first + (end == STRIP_RIGHT), columns - 1, strip.words);
        tiny_count(tiny, strip.words, counts);
        for (uint32_t color = 0; color < STRIPS_COLORS; color++) {
            entry.value.sheltered[color] = (uint8_t)counts[color + 1];
        }
        *recent = entry;
    }
    return entry.value;
}
