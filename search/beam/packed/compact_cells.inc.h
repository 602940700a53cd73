/* Sets of cells of a compact board, and the groups in them. LANE_BITS must be 16. */
#ifndef SAMEBOT_SEARCH_BEAM_PACKED_COMPACT_CELLS_INC_H
#define SAMEBOT_SEARCH_BEAM_PACKED_COMPACT_CELLS_INC_H

#include "search/beam/packed/planes.inc.h"

enum { PLANES = KERNEL_MIN_PLANES, COLUMNS = 16, PLANE_WORDS = 4, PARTS = PLANE_WORDS / VEC_WORDS };

#define EACH_PART(i) UNROLLED for (size_t i = 0; (i) < PARTS; (i)++)

/* One register, or two. */
typedef struct {
    Vec parts[PARTS];
} CellSet;

typedef struct {
    Vec parts[PARTS][PLANES];
} Planes;

/* The cells that have their own color above them, and to their right. */
typedef struct {
    CellSet up, right;
} Adjacency;

/* A part in which each column has what the column to its right holds. */
VEC_INLINE Vec from_right(CellSet cells, size_t i) {
    return vec_from_right(cells.parts[i], i + 1 < PARTS ? cells.parts[PARTS - 1] : vec_fill(0));
}

VEC_INLINE Vec from_left(CellSet cells, size_t i) {
    return vec_from_left(cells.parts[i], i > 0 ? cells.parts[0] : vec_fill(0));
}

VEC_INLINE bool is_empty(CellSet cells) {
    return !vec_any(cells.parts[0] | cells.parts[PARTS - 1]);
}

/* Keeps the compiler from taking stored vectors apart in registers, which is slower than loads. */
VEC_INLINE void go_through_memory(const void *memory) {
    __asm__ volatile("" : : "r"(memory) : "memory");
}

VEC_INLINE uint32_t count_cells(CellSet cells) {
    uint64_t words[PLANE_WORDS];
    EACH_PART(i) {
        vec_store(words + i * VEC_WORDS, cells.parts[i]);
    }
    go_through_memory(words);
    return vec_count(words, PARTS > 1 ? words + PLANE_WORDS - VEC_WORDS : NULL);
}

VEC_INLINE Planes load_planes(const uint64_t *board) {
    Planes planes;
    EACH_PART(i) {
        UNROLLED for (size_t p = 0; p < PLANES; p++) {
            planes.parts[i][p] = vec_load(board + p * PLANE_WORDS + i * VEC_WORDS);
        }
    }
    return planes;
}

VEC_INLINE void store_planes(uint64_t *board, const Planes *planes) {
    EACH_PART(i) {
        UNROLLED for (size_t p = 0; p < PLANES; p++) {
            vec_store(board + p * PLANE_WORDS + i * VEC_WORDS, planes->parts[i][p]);
        }
    }
}

VEC_INLINE CellSet plane_of(const Planes *planes, size_t p) {
    CellSet cells;
    EACH_PART(i) {
        cells.parts[i] = planes->parts[i][p];
    }
    return cells;
}

VEC_INLINE Adjacency find_links(const Planes *planes) {
    Adjacency links;
    EACH_PART(i) {
        const Vec *here = planes->parts[i];
        const Vec right[] = {from_right(plane_of(planes, 0), i), from_right(plane_of(planes, 1), i),
                             from_right(plane_of(planes, 2), i)};
        const Vec blocks = planes_blocks(here, PLANES);
        links.up.parts[i] = blocks & ~planes_differ(here, here, PLANES, -1);
        links.right.parts[i] = blocks & ~planes_differ(here, right, PLANES, 0);
    }
    return links;
}

/* A part in which the columns from `x` on are full, or with `just_one` only that column. */
VEC_INLINE Vec columns_from(uint32_t x, bool just_one, size_t i) {
    static const int16_t rows[2][2 * COLUMNS] = {
        {[COLUMNS] = -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1},
        {[COLUMNS] = -1}};
    return vec_load(rows[just_one] + COLUMNS - x + i * COLUMNS / PARTS);
}

VEC_INLINE CellSet grow(CellSet group, const Adjacency *links) {
    CellSet onward;
    CellSet grown;
    EACH_PART(i) {
        onward.parts[i] = group.parts[i] & links->right.parts[i];
    }
    EACH_PART(i) {
        const Vec cells = group.parts[i];
        const Vec up = links->up.parts[i];
        grown.parts[i] = cells | vec_up(cells & up, 1) | (vec_down(cells, 1) & up) |
                         from_left(onward, i) | (from_right(group, i) & links->right.parts[i]);
    }
    return grown;
}

VEC_INLINE CellSet fill_group(uint32_t x, uint32_t y, const Adjacency *links) {
    CellSet group;
    CellSet added;
    EACH_PART(i) {
        group.parts[i] = columns_from(x, true, i) & vec_fill(UINT64_C(1) << y);
    }
    CellSet grown = grow(group, links);
    do {
        group = grow(grown, links);
        grown = grow(group, links);
        EACH_PART(i) {
            added.parts[i] = grown.parts[i] & ~group.parts[i];
        }
    } while (!is_empty(added));
    return group;
}

#endif
