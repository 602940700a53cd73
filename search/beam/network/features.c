#include "search/beam/network/features.h"

#include <string.h>

/* The networks were trained with these. */
enum { PLAIN_PRIORITY = 16, SECOND_PRIORITY = 22, SAVED_PRIORITY = 32 };

void features_init(Features *features, const Scan *scan, const Network *network, Plan plan) {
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
