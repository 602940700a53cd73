#include "base/numbers.h"
#include "base/quantity.h"
#include "tests/support.h"

static Error error;

/* -1 if it is refused. */
static int64_t duration(const char *text) {
    int64_t value = 0;
    return quantity_duration(text, &value, &error) ? value : -1;
}

static int64_t size(const char *text) {
    int64_t value = 0;
    return quantity_size(text, &value, &error) ? value : -1;
}

START_TEST(durations_have_units) {
    static const char *const refused[] = {
        "", "-1", "s", ".", "1,5", "1e3", "nan", "2d", "0x10", "1s2", "99999999999999999999999h"};
    ck_assert_int_eq(duration("2"), 2000000000);
    ck_assert_int_eq(duration("1.5s"), 1500000000);
    ck_assert_int_eq(duration(".07"), 70000000);
    ck_assert_int_eq(duration("900 MS"), 900000000);
    ck_assert_int_eq(duration("5m"), 300000000000);
    ck_assert_int_eq(duration("1h"), 3600000000000);
    ck_assert_int_eq(duration("none"), QUANTITY_NONE);
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        ck_assert_msg(duration(refused[i]) == -1, "%s", refused[i]);
    }
}
END_TEST

START_TEST(sizes_are_powers_of_1024) {
    ck_assert_int_eq(size("4096"), 4096);
    ck_assert_int_eq(size("32m"), 32 << 20);
    ck_assert_int_eq(size("1.5GiB"), 3 << 29);
    ck_assert_int_eq(size("1X"), -1);
    ck_assert_int_eq(size("99999999999T"), -1);
}
END_TEST

START_TEST(integers_keep_to_their_range) {
    int64_t value = 0;
    uint64_t bits = 0;
    ck_assert(quantity_integer("-5", -5, 5, &value, &error) && value == -5);
    ck_assert(quantity_integer("010", 0, 10, &value, &error) && value == 10);
    ck_assert(!quantity_integer("6", -5, 5, &value, &error));
    ck_assert_str_eq(error.message, "'6' is not a whole number from -5 to 5");
    ck_assert(!quantity_integer("", -5, 5, &value, &error));
    ck_assert(!quantity_integer("1a", 0, 99, &value, &error));
    ck_assert(!quantity_integer("9223372036854775808", INT64_MIN, INT64_MAX, &value, &error));
    ck_assert(quantity_unsigned("0xBADF00D", &bits, &error) && bits == 0xBADF00D);
    ck_assert(quantity_unsigned("18446744073709551615", &bits, &error) && bits == UINT64_MAX);
    ck_assert(!quantity_unsigned("18446744073709551616", &bits, &error));
    ck_assert(!quantity_unsigned("-1", &bits, &error));
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("quantity", durations_have_units, sizes_are_powers_of_1024,
                    integers_keep_to_their_range);
}
