/* Numbers as people type them. An error quotes the text and says what is expected. */
#ifndef SAMEBOT_BASE_QUANTITY_H
#define SAMEBOT_BASE_QUANTITY_H

#include <stdint.h>

#include "base/error.h"

#define QUANTITY_NONE INT64_MAX /* the duration `none`; equal to CLOCK_NEVER */

/* `2`, `1.5s`, `900ms`, `5m`, `1h` or `none`, in nanoseconds. A duration other than `none` is under
 * 2^62, so it can be added to a clock's reading. */
bool quantity_duration(const char *text, int64_t *nanoseconds, Error *error);

/* `4096`, `64K`, `512M`, `1.5G`, `2GiB`: powers of 1024. */
bool quantity_size(const char *text, int64_t *bytes, Error *error);

/* Decimal, or hexadecimal after `0x`. */
bool quantity_integer(const char *text, int64_t low, int64_t high, int64_t *value, Error *error);
bool quantity_unsigned(const char *text, uint64_t *value, Error *error);

#endif
