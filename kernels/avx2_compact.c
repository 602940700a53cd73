/* The kernel for up to 16 by 16 and 7 colors, where a plane is one register. */
#include "kernels/kernel.h"

#if KERNEL_HAS_AVX2
#define LANE_BITS 16
#include <string.h>

#include "base/rng.h"
#include "kernels/closing.h"
#include "kernels/vec_avx2.h"

#include "kernels/planes.h"

#include "kernels/compact_cells.h"
#include "kernels/compact_list.h"

/* Takes the lowest cell of the group out of each column. */
VEC_INLINE Vec drop_once(Vec planes[PLANES], Vec group) {
    const Vec below = vec_below_all(group);
    UNROLLED for (size_t p = 0; p < PLANES; p++) {
        planes[p] = (planes[p] & below) | (vec_down(planes[p], 1) & ~below);
    }
    return vec_down(group & vec_less_one(group), 1);
}

VEC_INLINE void remove_group(Vec planes[PLANES], Vec group) {
    group = drop_once(planes, group);
    do {
        group = drop_once(planes, drop_once(planes, group));
    } while (!is_empty(group));
    const Vec numbers = _mm256_setr_epi16(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
    const uint32_t filled = ~empty_columns(planes_blocks(planes, PLANES));
    for (uint64_t gaps = closing_gaps(filled, false) & 0x55555555; gaps != 0;) {
        const Vec moving = _mm256_cmpgt_epi16(numbers, vec_fill(closing_take(&gaps) / 2));
        UNROLLED for (size_t p = 0; p < PLANES; p++) {
            planes[p] = _mm256_blendv_epi8(planes[p], from_right(planes[p]), moving);
        }
    }
}

VEC_TARGET static void compact_make(Scan *scan, Child *children, uint32_t count) {
    Vec planes[PLANES];
    Vec groups[KERNEL_BATCH];
    load_planes(planes, scan_parent(scan));
    const Adjacency links = find_links(planes);
    for (uint32_t i = 0; i < count; i++) {
        groups[i] =
            fill_group(single_cell((uint32_t)children[i].x * LANE_BITS + children[i].y), links);
    }
    for (uint32_t i = 0; i < count; i++) {
        load_planes(planes, scan_parent(scan));
        remove_group(planes, groups[i]);
        uint64_t *board = scan_child(scan, i);
        Vec sum = vec_fill(0);
        UNROLLED for (size_t p = 0; p < PLANES; p++) {
            vec_store(board + p * VEC_WORDS, planes[p]);
            sum = vec_hash_step(sum, planes[p], vec_load(scan->keys + p * VEC_WORDS));
        }
        children[i].slot = (uint8_t)i;
        children[i].hash = rng_mix(vec_sum_words(sum));
    }
}

VEC_TARGET static void compact_play(Scan *scan, const uint64_t *board, uint32_t x, uint32_t y,
                                    uint64_t *result) {
    (void)scan;
    Vec planes[PLANES];
    load_planes(planes, board);
    remove_group(planes, fill_group(single_cell(x * LANE_BITS + y), find_links(planes)));
    memcpy(result, planes, sizeof planes);
}

const Kernel avx2_compact_kernel = {compact_list, compact_make, compact_play};
#endif
