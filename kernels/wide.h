/* The kernel for any shape, written once for every vector type and lane width. It counts patterns
 * only in the words that a move touches. Include a vec_*.h first, and end with WIDE_KERNEL. */
#include "kernels/features.h"

#include "kernels/wide_moves.h"

#define WIDE_KERNEL(name)                                                                          \
    { name, wide_list, wide_make, wide_evaluate, wide_play }

VEC_INLINE void patterns_in_planes(const Scan *scan, const uint64_t *board, uint32_t planes,
                                   uint32_t word, Roles roles, Patterns *patterns) {
    Window window;
    load_columns(scan, board, planes, word, -1, window.left.planes);
    load_columns(scan, board, planes, word, 0, window.here.planes);
    load_columns(scan, board, planes, word, 1, window.right.planes);
    slice_derive(&window.left, planes, roles);
    slice_derive(&window.here, planes, roles);
    slice_derive(&window.right, planes, roles);
    window_patterns(&window, planes, scan->shape.colors, roles, patterns->masks);
}

/* A constant number of planes lets the compiler keep them in registers. */
VEC_TARGET static void patterns_at(const Scan *scan, const uint64_t *board, uint32_t word,
                                   Roles roles, Patterns *patterns) {
    if (scan->shape.planes <= KERNEL_MIN_PLANES) {
        patterns_in_planes(scan, board, KERNEL_MIN_PLANES, word, roles, patterns);
    } else {
        patterns_in_planes(scan, board, scan->shape.planes, word, roles, patterns);
    }
}

VEC_TARGET static void count_parent_patterns(Scan *scan, Roles roles) {
    memset(scan->patterns_before[0], 0, sizeof scan->patterns_before[0]);
    for (uint32_t word = 0; word < scan->shape.words; word += VEC_WORDS) {
        Patterns patterns;
        patterns_at(scan, scan_parent(scan), word, roles, &patterns);
        for (size_t p = 0; p < NETWORK_PATTERNS; p++) {
            uint32_t sum = scan->patterns_before[word][p];
            UNROLLED for (size_t i = 0; i < VEC_WORDS; i++) {
                sum += word_count(patterns.words[p][i]);
                scan->patterns_before[word + i + 1][p] = (uint16_t)sum;
            }
        }
    }
    scan->pattern_roles = roles_key(roles);
}

VEC_INLINE void count_child_patterns(Scan *scan, const Child *child, Roles roles,
                                     int16_t *restrict counts) {
    const uint32_t words = scan->shape.words;
    uint32_t first = 0;
    uint32_t end = words;
    if (roles_key(roles) == scan->pattern_roles) {
        first = (MAX(child->x, 1U) - 1) / LANES_A_WORD;
        end = child->closed ? words : ((uint32_t)child->x + child->span) / LANES_A_WORD + 1;
        end = MIN(first + (end - first + VEC_WORDS - 1) / VEC_WORDS * VEC_WORDS, words);
        const uint16_t *before = scan->patterns_before[first];
        const uint16_t *through = scan->patterns_before[end];
        const uint16_t *all = scan->patterns_before[words];
        for (size_t p = 0; p < NETWORK_PATTERNS; p++) {
            counts[p] = (int16_t)(all[p] - through[p] + before[p]);
        }
    } else {
        memset(counts, 0, NETWORK_PATTERNS * sizeof *counts);
    }
    for (uint32_t word = first; word < end; word += VEC_WORDS) {
        Patterns patterns;
        patterns_at(scan, scan_child(scan, child->slot), word, roles, &patterns);
        for (size_t p = 0; p < NETWORK_PATTERNS; p++) {
            uint32_t sum = 0;
            UNROLLED for (size_t i = 0; i < VEC_WORDS; i++) {
                sum += word_count(patterns.words[p][i]);
            }
            counts[p] = (int16_t)(counts[p] + (int32_t)sum);
        }
    }
}

VEC_TARGET static void wide_evaluate(Scan *scan, Child *children, uint32_t count) {
    if (count > 0 && scan->pattern_roles == UINT32_MAX) {
        Child no_move = {0};
        count_parent_patterns(scan, census_take(scan, &no_move, scan->inputs[0].values));
    }
    for (uint32_t i = 0; i < count; i++) {
        int16_t *inputs = scan->inputs[i].values;
        const Roles roles = census_take(scan, &children[i], inputs + NETWORK_PATTERNS);
        count_child_patterns(scan, &children[i], roles, inputs);
    }
    children_score(scan, children, count);
}
