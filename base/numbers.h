/* Small arithmetic that C lacks. */
#ifndef SAMEBOT_BASE_NUMBERS_H
#define SAMEBOT_BASE_NUMBERS_H

#include <stdint.h>

/* These evaluate their arguments twice, like those of <sys/param.h>. */
#ifndef MIN
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#endif
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The set bits of a word, without the instruction that the first x86-64 CPUs lack. */
static inline uint32_t count_ones(uint64_t word) {
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    word = (word + (word >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (uint32_t)(word * UINT64_C(0x0101010101010101) >> 56);
}

#endif
