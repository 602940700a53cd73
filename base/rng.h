/* SplitMix64. Generated boards depend on this sequence, so it never changes. */
#ifndef SAMEBOT_BASE_RNG_H
#define SAMEBOT_BASE_RNG_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state; /* any value is a good seed */
} Rng;

static inline uint64_t rng_mix(uint64_t value) {
    value = (value ^ (value >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94D049BB133111EB);
    return value ^ (value >> 31);
}

static inline uint64_t rng_next(Rng *rng) {
    rng->state += UINT64_C(0x9E3779B97F4A7C15);
    return rng_mix(rng->state);
}

/* From 0 to bound - 1. */
static inline uint32_t rng_below(Rng *rng, uint32_t bound) {
    return (uint32_t)(((rng_next(rng) >> 32) * bound) >> 32);
}

/* Carries a hash on over more bytes. It is the same on every machine, and no defense against a
 * forger. */
static inline uint64_t rng_absorb(uint64_t digest, const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        digest = rng_mix(digest + (uint8_t)bytes[i]);
    }
    return digest;
}

#endif
