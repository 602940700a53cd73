#include "search/evaluation/features.h"

#include <string.h>

/* The networks were trained with these. */
enum { PLAIN_PRIORITY = 16, SECOND_PRIORITY = 22, SAVED_PRIORITY = 32 };

static Evaluate *features_choose(const Kernel *kernel) {
#if KERNEL_HAS_AVX2
    if (kernel == &avx2_compact_kernel || kernel == &avx2_16_kernel) {
        return kernel == &avx2_16_kernel ? avx2_16_evaluate : avx2_compact_evaluate;
    }
    if (kernel == &avx2_32_kernel || kernel == &avx2_64_kernel) {
        return kernel == &avx2_32_kernel ? avx2_32_evaluate : avx2_64_evaluate;
    }
#endif
    return kernel == &portable_16_kernel   ? portable_16_evaluate
           : kernel == &portable_32_kernel ? portable_32_evaluate
                                           : portable_64_evaluate;
}

void features_init(Features *features, const Scan *scan, const Network *network, Plan plan) {
    features->evaluate = features_choose(scan->kernel);
    features->network = network;
    features->pattern_roles = UINT32_MAX;
    features->lists = scan->lists;
    memset(features->priority, PLAIN_PRIORITY, sizeof features->priority);
    features->priority[plan.second] = SECOND_PRIORITY;
    features->priority[plan.saved] = SAVED_PRIORITY;
}
