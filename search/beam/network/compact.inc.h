/* The evaluation of a compact board, which counts every pattern anew. This template defines
 * compact_evaluate. */
#ifndef SAMEBOT_SEARCH_BEAM_NETWORK_COMPACT_INC_H
#define SAMEBOT_SEARCH_BEAM_NETWORK_COMPACT_INC_H

#include "search/beam/network/lookahead.inc.h"
#include "search/beam/packed/compact_cells.inc.h"

/* A part of what lies to the left (side -1) or right (1) of each column. */
VEC_INLINE Vec part_beside(Vec first, Vec last, size_t i, int side) {
    CellSet cells;
    cells.parts[0] = first;
    cells.parts[PARTS - 1] = last;
    return side < 0 ? from_left(cells, i) : from_right(cells, i);
}

VEC_INLINE void slice_beside(Slice *beside, const Slice here[PARTS], size_t i, int side) {
    const Slice *last = &here[PARTS - 1];
    UNROLLED for (size_t p = 0; p < PLANES; p++) {
        beside->planes[p] = part_beside(here->planes[p], last->planes[p], i, side);
    }
    beside->blocks = planes_blocks(beside->planes, PLANES);
    beside->saved = part_beside(here->saved, last->saved, i, side);
    beside->second = part_beside(here->second, last->second, i, side);
}

VEC_INLINE void count_patterns(const uint64_t *board, uint32_t colors, Roles roles,
                               int16_t *counts) {
    Planes planes[LOOKAHEADS];
    planes[LOOKAHEAD_NOW] = load_planes(board);
    UNROLLED for (Lookahead lookahead = 0; lookahead <= LOOKAHEAD_LAST; lookahead++) {
        Slice here[PARTS];
        Patterns patterns[PARTS];
        ptrdiff_t made = 0;
        EACH_PART(i) {
            UNROLLED for (size_t p = 0; p < PLANES; p++) {
                here[i].planes[p] = planes[lookahead].parts[i][p];
            }
            slice_derive(&here[i], PLANES, roles);
        }
        EACH_PART(i) {
            Neighborhood around;
            UNROLLED for (size_t p = 0; p < PLANES; p++) {
                around.here.planes[p] = here[i].planes[p];
            }
            slice_derive(&around.here, PLANES, roles);
            slice_beside(&around.left, here, i, -1);
            slice_beside(&around.right, here, i, 1);
            const Marks marks = mark_blocks(&around, PLANES);
            UNROLLED for (Lookahead later = 1; later <= LOOKAHEAD_LAST; later++) {
                if (lookahead_source(later) == lookahead) {
                    planes_keep(planes[later].parts[i], around.here.planes, PLANES,
                                lookahead_kept(later, &around.here, &marks));
                }
            }
            made = lookahead_patterns(lookahead, &around, &marks, PLANES, colors, roles,
                                      patterns[i].masks) -
                   patterns[i].masks;
        }
        go_through_memory(patterns);
        _Pragma("GCC unroll 4") for (ptrdiff_t p = 0; p < made; p++) {
            *counts++ = (int16_t)vec_count(patterns[0].words[p],
                                           PARTS > 1 ? patterns[PARTS - 1].words[p] : NULL);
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

#endif
