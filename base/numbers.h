/* Small arithmetic that C lacks. */
#ifndef SAMEBOT_BASE_NUMBERS_H
#define SAMEBOT_BASE_NUMBERS_H

/* These evaluate their arguments twice. */
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
