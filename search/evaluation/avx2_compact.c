/* The evaluation for the kernel of that name: it counts every pattern anew, a plane to a register.
 */
#include "kernels/kernel.h"

#if KERNEL_HAS_AVX2
#define LANE_BITS 16
#include "kernels/vec_avx2.h"

#include "search/evaluation/lookahead.h"

#include "kernels/compact_cells.h"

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
    Vec planes[LOOKAHEADS][PLANES];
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

VEC_TARGET static void compact_evaluate(Features *features, Scan *scan, Child *children,
                                        uint32_t count) {
    Roles roles[KERNEL_BATCH];
    for (uint32_t i = 0; i < count; i++) {
        roles[i] = color_counts_take(features, scan, &children[i],
                                     features->inputs[i].values + NETWORK_PATTERNS);
    }
    for (uint32_t i = 0; i < count; i++) {
        count_patterns(scan_child(scan, children[i].slot), scan->shape.colors, roles[i],
                       features->inputs[i].values);
    }
    children_score(features, children, count);
}

Evaluate *const avx2_compact_evaluate = compact_evaluate;
#endif
