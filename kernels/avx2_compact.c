/* The kernel for up to 16 by 16 and 7 colors, where a plane is one register. */
#include "kernels/kernel.h"

#if KERNEL_HAS_AVX2
#define LANE_BITS 16
#include <string.h>

#include "base/rng.h"
#include "kernels/vec_avx2.h"

#include "search/evaluation/lookahead.h"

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
    for (;;) {
        const uint32_t filled = ~empty_columns(planes_blocks(planes, PLANES));
        if ((filled & (filled + 1)) == 0) {
            return;
        }
        const Vec moving = _mm256_cmpgt_epi16(numbers, vec_fill(word_lowest(~filled) / 2));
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

VEC_INLINE void slice_beside(Slice *side, const Slice *here, Vec (*shifted)(Vec)) {
    UNROLLED for (size_t p = 0; p < PLANES; p++) {
        side->planes[p] = shifted(here->planes[p]);
    }
    side->blocks = planes_blocks(side->planes, PLANES);
    side->saved = shifted(here->saved);
    side->second = shifted(here->second);
}

VEC_INLINE void count_patterns(const uint64_t *board, uint32_t colors, Roles roles,
                               int16_t *counts) {
    Vec planes[KERNEL_LOOKAHEADS][PLANES];
    load_planes(planes[LOOKAHEAD_NOW], board);
    UNROLLED for (Lookahead lookahead = 0; lookahead <= LOOKAHEAD_LAST; lookahead++) {
        Neighborhood window;
        UNROLLED for (size_t p = 0; p < PLANES; p++) {
            window.here.planes[p] = planes[lookahead][p];
        }
        slice_derive(&window.here, PLANES, roles);
        slice_beside(&window.left, &window.here, from_left);
        slice_beside(&window.right, &window.here, from_right);
        const Marks marks = mark_blocks(&window, PLANES);
        UNROLLED for (Lookahead later = 1; later <= LOOKAHEAD_LAST; later++) {
            if (lookahead_source(later) == lookahead) {
                planes_keep(planes[later], planes[lookahead], PLANES,
                            lookahead_kept(later, &window.here, &marks));
            }
        }
        Patterns patterns;
        const Vec *end =
            lookahead_patterns(lookahead, &window, &marks, PLANES, colors, roles, patterns.masks);
        go_through_memory(&patterns);
        _Pragma("GCC unroll 4") for (ptrdiff_t p = 0; p < end - patterns.masks; p++) {
            *counts++ = (int16_t)count_words(patterns.words[p]);
        }
    }
}

VEC_TARGET static void compact_evaluate(Scan *scan, Child *children, uint32_t count) {
    Roles roles[KERNEL_BATCH];
    for (uint32_t i = 0; i < count; i++) {
        roles[i] = color_counts_take(scan, &children[i], scan->inputs[i].values + NETWORK_PATTERNS);
    }
    for (uint32_t i = 0; i < count; i++) {
        count_patterns(scan_child(scan, children[i].slot), scan->shape.colors, roles[i],
                       scan->inputs[i].values);
    }
    children_score(scan, children, count);
}

VEC_TARGET static void compact_play(Scan *scan, const uint64_t *board, uint32_t x, uint32_t y,
                                    uint64_t *result) {
    (void)scan;
    Vec planes[PLANES];
    load_planes(planes, board);
    remove_group(planes, fill_group(single_cell(x * LANE_BITS + y), find_links(planes)));
    memcpy(result, planes, sizeof planes);
}

const Kernel avx2_compact_kernel = {"avx2 compact", compact_list, compact_make, compact_evaluate,
                                    compact_play};
#endif
