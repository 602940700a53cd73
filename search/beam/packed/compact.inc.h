/* Plays moves on a compact board: up to 16 by 16 and 7 colors, where a plane is one register or
 * two. This template gives a Kernel its compact_list, compact_make and compact_play. */
#ifndef SAMEBOT_SEARCH_BEAM_PACKED_COMPACT_INC_H
#define SAMEBOT_SEARCH_BEAM_PACKED_COMPACT_INC_H

#include <string.h>

#include "base/rng.h"
#include "search/beam/packed/compact_list.inc.h"
#include "search/closing.h"

/* Takes the lowest cell of the group out of each column. */
VEC_INLINE CellSet drop_once(Planes *planes, CellSet group) {
    EACH_PART(i) {
        const Vec below = vec_below_all(group.parts[i]);
        UNROLLED for (size_t p = 0; p < PLANES; p++) {
            const Vec plane = planes->parts[i][p];
            planes->parts[i][p] = (plane & below) | (vec_down(plane, 1) & ~below);
        }
        group.parts[i] = vec_down(group.parts[i] & vec_less_one(group.parts[i]), 1);
    }
    return group;
}

VEC_INLINE void close_columns(Planes *planes, CellSet blocks, Closing closing) {
    uint16_t columns[COLUMNS];
    uint64_t filled = 0;
    memcpy(columns, &blocks, sizeof columns);
    for (uint32_t x = 0; x < COLUMNS; x++) {
        filled |= (uint64_t)(columns[x] & 1) << x;
    }
    for (uint64_t gaps = closing_gaps(closing, filled, false); gaps != 0;) {
        const uint32_t x = closing_take(&gaps);
        UNROLLED for (size_t p = 0; p < PLANES; p++) {
            const CellSet plane = plane_of(planes, p);
            EACH_PART(i) {
                const Vec moving = columns_from(x, false, i);
                planes->parts[i][p] = (plane.parts[i] & ~moving) | (from_right(plane, i) & moving);
            }
        }
    }
}

VEC_INLINE void remove_group(Planes *planes, CellSet group, Closing closing) {
    CellSet blocks;
    CellSet gaps;
    group = drop_once(planes, group);
    do {
        group = drop_once(planes, drop_once(planes, group));
    } while (!is_empty(group));
    EACH_PART(i) {
        blocks.parts[i] = planes_blocks(planes->parts[i], PLANES);
    }
    EACH_PART(i) {
        gaps.parts[i] = vec_where_zero(blocks.parts[i]) & from_right(blocks, i);
    }
    if (!is_empty(gaps)) {
        close_columns(planes, blocks, closing);
    }
}

VEC_TARGET static void compact_make(Scan *scan, Child *children, uint32_t count) {
    CellSet groups[KERNEL_BATCH];
    Planes planes = load_planes(scan_parent(scan));
    const Adjacency links = find_links(&planes);
    for (uint32_t child = 0; child < count; child++) {
        groups[child] = fill_group(children[child].x, children[child].y, &links);
    }
    for (uint32_t child = 0; child < count; child++) {
        const Planes keys = load_planes(scan->keys);
        planes = load_planes(scan_parent(scan));
        remove_group(&planes, groups[child], scan->closing);
        store_planes(scan_child(scan, child), &planes);
        Vec sum = vec_fill(0);
        EACH_PART(i) {
            UNROLLED for (size_t p = 0; p < PLANES; p++) {
                sum = vec_hash_step(sum, planes.parts[i][p], keys.parts[i][p]);
            }
        }
        children[child].slot = (uint8_t)child;
        children[child].hash = rng_mix(vec_sum_words(sum));
    }
}

VEC_TARGET static void compact_play(Scan *scan, const uint64_t *board, uint32_t x, uint32_t y,
                                    uint64_t *result) {

    Planes planes = load_planes(board);
    const Adjacency links = find_links(&planes);
    remove_group(&planes, fill_group(x, y, &links), scan->closing);
    store_planes(result, &planes);
}

#endif
