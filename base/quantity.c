#include "base/quantity.h"

#include <inttypes.h>

#include "base/ascii.h"

#define QUANTITY_LIMIT 4.6e18 /* just under 2^62 */

typedef struct {
    const char *spellings; /* each followed by a space; the empty one stands for no unit */
    double scale;
} QuantityUnit;

static const QuantityUnit quantity_time_units[] = {
    {" s sec secs second seconds ", 1e9},
    {"ms ", 1e6},
    {"us ", 1e3},
    {"m min mins minute minutes ", 60e9},
    {"h hour hours ", 3600e9},
    {0},
};

static const QuantityUnit quantity_size_units[] = {
    {" B ", 1},
    {"K KB KiB ", 0x1p10},
    {"M MB MiB ", 0x1p20},
    {"G GB GiB ", 0x1p30},
    {"T TB TiB ", 0x1p40},
    {0},
};

/* 0 if the unit is unknown. */
static double quantity_scale(const QuantityUnit *units, const char *name) {
    for (; units->spellings != NULL; units++) {
        for (const char *at = units->spellings; *at != '\0'; at += strcspn(at, " ") + 1) {
            if (ascii_is_word(at, strcspn(at, " "), name)) {
                return units->scale;
            }
        }
    }
    return 0;
}

/* Reads a decimal and its unit; negative if the text is not one. Not strtod, which also takes
 * `nan`, signs and hexadecimal. */
static double quantity_measure(const char *text, const QuantityUnit *units) {
    double whole = 0;
    double fraction = 0;
    const char *at = text;
    for (; ascii_is_digit(*at); at++) {
        whole = whole < QUANTITY_LIMIT ? whole * 10 + (*at - '0') : whole;
    }
    bool has_digit = at != text;
    if (*at == '.') {
        double weight = 1;
        for (at++; ascii_is_digit(*at); at++) {
            weight /= 10;
            fraction += weight * (*at - '0');
            has_digit = true;
        }
    }
    const double scale = quantity_scale(units, at + strspn(at, " "));
    return has_digit && scale > 0 ? whole * scale + fraction * scale + 0.5 : -1;
}

bool quantity_duration(const char *text, int64_t *nanoseconds, Error *error) {
    if (ascii_is_word(text, strlen(text), "none")) {
        *nanoseconds = QUANTITY_NONE;
        return true;
    }
    const double value = quantity_measure(text, quantity_time_units);
    if (value < 0) {
        return error_set(error, "'%.40s' is not a time such as 2, 1.5s, 900ms, 5m, 1h or none",
                         text);
    }
    if (value >= QUANTITY_LIMIT) {
        return error_set(error, "'%.40s' is too long a time; for no limit, say none", text);
    }
    *nanoseconds = (int64_t)value;
    return true;
}

bool quantity_size(const char *text, int64_t *bytes, Error *error) {
    const double value = quantity_measure(text, quantity_size_units);
    if (value < 0) {
        return error_set(error, "'%.40s' is not a size such as 64M or 1.5G", text);
    }
    if (value >= QUANTITY_LIMIT) {
        return error_set(error, "'%.40s' is too large a size", text);
    }
    *bytes = (int64_t)value;
    return true;
}

/* False on anything but digits, and on overflow. */
static bool quantity_digits(const char *text, uint64_t *value) {
    const bool is_hex = text[0] == '0' && ascii_upper(text[1]) == 'X';
    const uint64_t base = is_hex ? 16 : 10;
    const char *at = is_hex ? text + 2 : text;
    *value = 0;
    do {
        const uint64_t digit = (uint64_t)ascii_hex(*at);
        if (digit >= base || *value > (UINT64_MAX - digit) / base) {
            return false;
        }
        *value = *value * base + digit;
    } while (*++at != '\0');
    return true;
}

bool quantity_integer(const char *text, int64_t low, int64_t high, int64_t *value, Error *error) {
    uint64_t size = 0;
    if (quantity_digits(text + ascii_is_one_of(*text, "+-"), &size) && size <= INT64_MAX) {
        *value = *text == '-' ? -(int64_t)size : (int64_t)size;
        if (*value >= low && *value <= high) {
            return true;
        }
    }
    if (low <= -INT64_MAX && high == INT64_MAX) {
        return error_set(error, "'%.40s' is not a whole number that fits 64 bits", text);
    }
    return error_set(error, "'%.40s' is not a whole number from %" PRId64 " to %" PRId64, text, low,
                     high);
}

bool quantity_unsigned(const char *text, uint64_t *value, Error *error) {
    return quantity_digits(text, value) ||
           error_set(error, "'%.40s' is not a whole number from 0 to %" PRIu64, text, UINT64_MAX);
}
