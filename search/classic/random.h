/* The seeds of the `random` strategy. */
#ifndef SAMEBOT_SEARCH_CLASSIC_RANDOM_H
#define SAMEBOT_SEARCH_CLASSIC_RANDOM_H

#include <stdint.h>

/* With the run's seed at 0, the first four workers get fixed, documented values. */
uint64_t random_seed(uint32_t worker, uint64_t seed);

#endif
