#include "search/sweep/links.h"

#include <string.h>

#include "base/numbers.h"

static uint64_t links_lowest(uint32_t bits) {
    return (UINT64_C(1) << bits) - 1;
}

/* The vertical runs of `blocks` that hold a seed. A carry spreads the seeds upward, and shifts that
 * double spread them downward. */
static inline uint64_t links_runs(uint64_t blocks, uint64_t seeds) {
    const uint64_t twos = blocks & (blocks >> 1);
    const uint64_t fours = twos & (twos >> 2);
    const uint64_t eights = fours & (fours >> 4);
    const uint64_t upward = ((blocks + seeds) ^ blocks) & blocks;
    do {
        seeds |= blocks & (seeds >> 1);
        seeds |= twos & (seeds >> 2);
        seeds |= fours & (seeds >> 4);
        seeds |= eights & (seeds >> 8);
    } while (((seeds >> 1) & blocks & ~seeds) != 0);
    return seeds | upward;
}

/* Floods `reached` through `blocks`, from the columns in `todo`. It goes from left to right again
 * and again, so that one visit to a column serves every path that has come to it meanwhile. */
static void links_spread(Links *links, const uint64_t *blocks, uint64_t *reached, uint64_t todo) {
    uint32_t ticks = 0;
    while (todo != 0) {
        uint64_t later = 0;
        for (; todo != 0; ticks++) {
            const unsigned x = (unsigned)__builtin_ctzll(todo);
            const uint64_t seeds = reached[x - 1] | reached[x] | reached[x] << 1 | reached[x + 1];
            const uint64_t runs = links_runs(blocks[x], seeds & blocks[x]);
            reached[x] = runs;
            todo &= todo - 1;
            todo |= (uint64_t)((runs & blocks[x + 1] & ~reached[x + 1]) != 0) << (x + 1);
            later |= (uint64_t)((runs & blocks[x - 1] & ~reached[x - 1]) != 0) << (x - 1);
        }
        todo = later;
    }
    links->ticks += ticks;
}

static uint64_t links_word(const Field *field, uint8_t color, uint32_t x, uint32_t bottom,
                           uint32_t top) {
    uint64_t word = 0;
    if (x < field->columns) {
        const uint8_t *cells = field->cells + field_index(field, x, 0);
        for (uint32_t y = MIN(field->heights[x], top); y-- > bottom;) {
            word = word << 1 | (cells[y] == color);
        }
    }
    return word;
}

/* Chooses the main cluster: the largest that touches the window from below or from the left. False
 * if there is none. */
static bool links_find_main(Links *links) {
    uint64_t rest[LINKS_COLUMNS];
    int32_t largest = 0;
    memcpy(rest, links->blocks, sizeof rest);
    for (uint32_t x = 1; x < LINKS_LEFT + links->columns; x++) {
        while (rest[x] != 0) {
            uint64_t cluster[LINKS_COLUMNS] = {0};
            cluster[x] = rest[x] & (~rest[x] + 1);
            links_spread(links, rest, cluster, UINT64_C(1) << x);
            int32_t size = 0;
            bool near = false;
            for (uint32_t at = x; cluster[at] != 0; at++) {
                size += (int32_t)count_ones(cluster[at]);
                rest[at] &= ~cluster[at];
                near |= at + 1 >= LINKS_LEFT && (cluster[at] << 1 & links->moving) != 0;
            }
            if (near && size > largest) {
                largest = size;
                memcpy(links->joined, cluster, sizeof cluster);
            }
        }
    }
    return largest > 0;
}

/* Forgets the settled blocks that no move in the window can join to anything. */
static void links_trim(Links *links) {
    uint64_t near[LINKS_COLUMNS] = {0};
    for (uint32_t x = LINKS_LEFT; x < LINKS_LEFT + links->columns; x++) {
        near[x] = links->moving;
        links->blocks[x] |= links->moving;
    }
    links_spread(links, links->blocks, near, links_lowest(links->columns) << LINKS_LEFT);
    memcpy(links->blocks, near, sizeof near);
    links->first = LINKS_LEFT;
    for (uint32_t x = 1; x < LINKS_COLUMNS - 1; x++) {
        links->joined[x] &= near[x];
        if (near[x] != links->joined[x]) {
            links->first = MIN(links->first, x);
            links->end = x + 1;
        }
    }
}

bool links_load(Links *links, const Field *field, uint8_t color, LinksFrame frame,
                uint64_t *window) {
    const uint32_t rows = MIN(frame.rows, LINKS_MAX_ROWS);
    links->below = MIN(frame.base, LINKS_MAX_ROWS - rows);
    links->columns = frame.columns;
    const uint32_t bottom = frame.base - links->below;
    const uint64_t under = links_lowest(links->below);
    const uint64_t visible = links_lowest(links->below + rows);
    links->moving = visible & ~under;
    links->counted = links_lowest(links->below + MIN(rows, frame.counted));
    links->blocks[0] = links->blocks[LINKS_COLUMNS - 1] = 0;
    for (uint32_t at = 1; at < LINKS_COLUMNS - 1; at++) {
        /* Left of the board, x wraps around to a column that is not there. */
        const uint32_t x = frame.x + at - LINKS_LEFT;
        const uint32_t top = frame.base + (at < LINKS_LEFT ? rows : 0);
        const uint64_t highest = at < LINKS_LEFT + frame.columns ? visible : under;
        links->blocks[at] = links_word(field, color, x, bottom, top);
        links->open[at] = (highest ^ highest >> 1) | (bottom > 0);
    }
    links->open[1] = links->open[LINKS_COLUMNS - 2] = UINT64_MAX;
    for (uint32_t at = 0; at < frame.columns; at++) {
        window[at] = links_word(field, color, frame.x + at, bottom, bottom + 64);
    }
    links->ticks += 4 * LINKS_COLUMNS;
    if (!links_find_main(links)) {
        return false;
    }
    links_trim(links);
    return true;
}

LinksCount links_count(Links *links, const uint64_t *window, uint32_t columns) {
    uint64_t *blocks = links->blocks;
    uint64_t reached[LINKS_COLUMNS];
    for (uint32_t at = 0; at < links->columns; at++) {
        const uint64_t moving = at < columns ? window[at] & links->moving : 0;
        blocks[LINKS_LEFT + at] = (blocks[LINKS_LEFT + at] & ~links->moving) | moving;
    }
    memcpy(reached, links->joined, sizeof reached);
    links_spread(links, blocks, reached, links_lowest(columns) << LINKS_LEFT);
    LinksCount count = {0};
    uint64_t todo = 0;
    for (uint32_t x = links->first; x < links->end; x++) {
        const uint64_t loose = blocks[x] & ~reached[x];
        const uint64_t open = links->open[x] | (x + 1 == LINKS_LEFT + columns ? links->moving : 0);
        count.loose += (int32_t)count_ones(loose & links->counted);
        reached[x] |= loose & open;
        todo |= (uint64_t)((loose & open) != 0) << x;
    }
    links_spread(links, blocks, reached, todo);
    for (uint32_t x = links->first; x < links->end; x++) {
        count.lost += (int32_t)count_ones(blocks[x] & ~reached[x] & links->counted);
    }
    links->ticks += links->end - links->first;
    return count;
}
