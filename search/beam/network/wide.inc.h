/* The evaluation of a board of any shape, which counts patterns only in the words that a move
 * touches. This template defines wide_evaluate. */
#ifndef SAMEBOT_SEARCH_BEAM_NETWORK_WIDE_INC_H
#define SAMEBOT_SEARCH_BEAM_NETWORK_WIDE_INC_H

#include <string.h>

#include "search/beam/network/lookahead.inc.h"

/* A range of a board's words, whose lookaheads and patterns are to be found. */
typedef struct {
    const uint64_t *board;
    uint64_t *lookaheads; /* a board for each; those of the words beside the range are given */
    uint32_t first, end;
    Roles roles;
} WordRange;

VEC_INLINE uint64_t *lookaheads_of(Features *features, const Scan *scan, bool is_child) {
    return features->boards + KERNEL_MARGIN +
           (is_child ? LOOKAHEADS * shape_words(&scan->shape) : 0);
}

VEC_INLINE void range_load_as(const Scan *scan, const uint64_t *board, uint32_t planes,
                              uint32_t word, Roles roles, Neighborhood *around, Marks *marks) {
    load_columns(scan, board, planes, word, -1, around->left.planes);
    load_columns(scan, board, planes, word, 0, around->here.planes);
    load_columns(scan, board, planes, word, 1, around->right.planes);
    slice_derive(&around->left, planes, roles);
    slice_derive(&around->here, planes, roles);
    slice_derive(&around->right, planes, roles);
    *marks = mark_blocks(around, planes);
}

/* A constant number of planes lets the compiler keep them in registers. */
VEC_APART void range_load(const Scan *scan, const uint64_t *board, uint32_t word, Roles roles,
                          Neighborhood *restrict around, Marks *restrict marks) {
    if (scan->shape.planes == KERNEL_MIN_PLANES) {
        range_load_as(scan, board, KERNEL_MIN_PLANES, word, roles, around, marks);
    } else {
        range_load_as(scan, board, scan->shape.planes, word, roles, around, marks);
    }
}

/* Writes one vector of a lookahead, in which only the `kept` blocks are left. */
VEC_APART void range_keep(const Shape *shape, const Slice *source, const Vec *kept,
                          uint64_t *words) {
    const size_t stride = shape->words;
    Vec fallen[KERNEL_MAX_PLANES];
    if (shape->planes == KERNEL_MIN_PLANES) {
        planes_keep(fallen, source->planes, KERNEL_MIN_PLANES, *kept);
        EACH_PLANE(p, KERNEL_MIN_PLANES, vec_store(words + p * stride, fallen[p]));
    } else {
        const uint32_t planes = shape->planes;
        planes_keep(fallen, source->planes, planes, *kept);
        EACH_PLANE(p, planes, vec_store(words + p * stride, fallen[p]));
    }
}

VEC_INLINE Vec *range_vector(const Scan *scan, const WordRange *range, Lookahead lookahead,
                             uint32_t word, Vec *out) {
    const size_t size = shape_words(&scan->shape);
    const uint64_t *board =
        lookahead == LOOKAHEAD_NOW ? range->board : range->lookaheads + lookahead * size;
    Neighborhood around;
    Marks marks;
    range_load(scan, board, word, range->roles, &around, &marks);
    UNROLLED for (Lookahead later = 1; later <= LOOKAHEAD_LAST; later++) {
        if (lookahead_source(later) == lookahead) {
            const Vec kept = lookahead_kept(later, &around.here, &marks);
            range_keep(&scan->shape, &around.here, &kept, range->lookaheads + later * size + word);
        }
    }
    return lookahead_patterns(lookahead, &around, &marks, scan->shape.planes, scan->shape.colors,
                              range->roles, out);
}

VEC_APART void range_run(const Scan *scan, const WordRange *range, Patterns *patterns) {
    ptrdiff_t done = 0;
    UNROLLED for (Lookahead lookahead = 0; lookahead <= LOOKAHEAD_LAST; lookahead++) {
        const ptrdiff_t begin = done;
        Patterns *next = patterns;
        for (uint32_t word = range->first; word < range->end; word += VEC_WORDS, next++) {
            done = range_vector(scan, range, lookahead, word, next->masks + begin) - next->masks;
        }
    }
}

VEC_TARGET static void count_parent_patterns(Features *features, Scan *scan, Roles roles,
                                             Patterns *patterns) {
    const WordRange range = {scan_parent(scan), lookaheads_of(features, scan, false), 0,
                             scan->shape.words, roles};
    range_run(scan, &range, patterns);
    memset(features->patterns_before[0], 0, sizeof features->patterns_before[0]);
    for (uint32_t word = 0; word < range.end; word += VEC_WORDS, patterns++) {
        for (size_t p = 0; p < NETWORK_PATTERNS; p++) {
            uint32_t sum = features->patterns_before[word][p];
            UNROLLED for (size_t i = 0; i < VEC_WORDS; i++) {
                sum += word_count(patterns->words[p][i]);
                features->patterns_before[word + i + 1][p] = (uint16_t)sum;
            }
        }
    }
    features->pattern_roles = roles_key(roles);
}

/* Narrows a range to whole vectors around the move, and takes what lies outside from the parent.
 */
VEC_INLINE void range_narrow(Features *features, Scan *scan, const Child *child, WordRange *range,
                             int16_t *restrict counts) {
    const uint32_t words = scan->shape.words;
    const uint32_t first =
        (MAX(child->x, (uint32_t)LOOKAHEAD_REACH) - LOOKAHEAD_REACH) / LANES_A_WORD;
    const uint32_t last = ((uint32_t)child->x + child->span - 1 + LOOKAHEAD_REACH) / LANES_A_WORD;
    const uint32_t length =
        ((child->closed ? words - 1 : MIN(last, words - 1)) - first) / VEC_WORDS * VEC_WORDS +
        VEC_WORDS;
    range->end = MIN(first + length, words);
    range->first = range->end - length;
    const uint16_t *before = features->patterns_before[range->first];
    const uint16_t *through = features->patterns_before[range->end];
    const uint16_t *all = features->patterns_before[words];
    for (size_t p = 0; p < NETWORK_PATTERNS; p++) {
        counts[p] = (int16_t)(all[p] - through[p] + before[p]);
    }
    const uint64_t *parent = lookaheads_of(features, scan, false);
    const size_t size = shape_words(&scan->shape);
    for (size_t plane = size; plane < LOOKAHEADS * size; plane += words) {
        range->lookaheads[plane + range->first - 1] = parent[plane + range->first - 1];
        range->lookaheads[plane + range->end] = parent[plane + range->end];
    }
}

VEC_INLINE void count_child_patterns(Features *features, Scan *scan, const Child *child,
                                     Roles roles, Patterns *patterns, int16_t *restrict counts) {
    WordRange range = {scan_child(scan, child->slot), lookaheads_of(features, scan, true), 0,
                       scan->shape.words, roles};
    if (roles_key(roles) == features->pattern_roles) {
        range_narrow(features, scan, child, &range, counts);
    } else {
        memset(counts, 0, NETWORK_PATTERNS * sizeof *counts);
    }
    range_run(scan, &range, patterns);
    uint32_t vectors = (range.end - range.first) / VEC_WORDS;
    for (; vectors >= 2; vectors -= 2, patterns += 2) {
        for (size_t p = 0; p < NETWORK_PATTERNS; p++) {
            counts[p] = (int16_t)(counts[p] +
                                  (int32_t)vec_count(patterns[0].words[p], patterns[1].words[p]));
        }
    }
    for (size_t p = 0; vectors > 0 && p < NETWORK_PATTERNS; p++) {
        counts[p] = (int16_t)(counts[p] + (int32_t)vec_count(patterns->words[p], NULL));
    }
}

VEC_TARGET static void wide_evaluate(Features *features, Scan *scan, Child *children,
                                     uint32_t count) {
    Patterns *patterns = (Patterns *)features->masks;
    if (count > 0 && features->lists != scan->lists && scan->shape.words > VEC_WORDS) {
        features->lists = scan->lists;
        Child no_move = {0};
        count_parent_patterns(
            features, scan, color_counts_take(features, scan, &no_move, features->inputs[0].values),
            patterns);
    }
    for (uint32_t i = 0; i < count; i++) {
        int16_t *inputs = features->inputs[i].values;
        const Roles roles =
            color_counts_take(features, scan, &children[i], inputs + NETWORK_PATTERNS);
        count_child_patterns(features, scan, &children[i], roles, patterns, inputs);
    }
    children_score(features, children, count);
}

#endif
