#include "search/beam/network/features.h"

#include <string.h>

/* The networks were trained with these. */
enum { PLAIN_PRIORITY = 16, SECOND_PRIORITY = 22, SAVED_PRIORITY = 32 };

static Evaluate *features_choose(const Scan *scan) {
    static Evaluate *const *const evaluations[][FORMS] = {
        {&portable_16_evaluate, &portable_32_evaluate, &portable_64_evaluate,
         &portable_compact_evaluate},
#if KERNEL_HAS_SIMD
        {&simd_16_evaluate, &simd_32_evaluate, &simd_64_evaluate, &simd_compact_evaluate},
#endif
    };
    return *evaluations[scan->backend][shape_form(&scan->shape)];
}

void features_init(Features *features, const Scan *scan, const Network *network, Plan plan) {
    features->evaluate = features_choose(scan);
    if (scan->backend == BACKEND_PORTABLE) {
        network_make_rows(network, &features->rows);
    }
    features->network = network;
    features->pattern_roles = UINT32_MAX;
    features->lists = scan->lists;
    memset(features->priority, PLAIN_PRIORITY, sizeof features->priority);
    features->priority[plan.second] = SECOND_PRIORITY;
    features->priority[plan.saved] = SAVED_PRIORITY;
}
