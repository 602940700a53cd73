#include "base/rng.h"
#include "formats/text/poly.h"
#include "tests/support.h"

static Error error;

static void assert_means(const char *input, const char *expected) {
    Poly poly;
    Text text = {0};
    ck_assert_msg(poly_parse(input, &poly, &error), "%s", error.message);
    poly_print(&poly, &text);
    ck_assert_str_eq(text.data, expected);
    text_free(&text);
}

static void assert_refused(const char *input, const char *cause) {
    Poly poly;
    ck_assert_msg(!poly_parse(input, &poly, &error), "%s", input);
    ck_assert_msg(strstr(error.message, cause) != NULL, "%s", error.message);
}

START_TEST(expressions_multiply_out) {
    assert_means("2n^3+2n^2-3n+2", "2n^3+2n^2-3n+2");
    assert_means("(n-2)^2", "n^2-4n+4");
    assert_means(" 4 * (N - 1) ** 2 ", "4n^2-8n+4");
    assert_means("n(n-1)", "n^2-n");
    assert_means("-n^2", "-n^2");
    assert_means("5-(-(n+1))^2", "-n^2-2n+4");
    assert_means("2^10n^0", "1024");
    assert_means("n\xC2\xB2-n\xC2\xB2", "0");
    assert_means("(n^2)^4", "n^8");
}
END_TEST

START_TEST(refusals_name_the_cause_and_place) {
    assert_refused("", "character 1: expected a whole number, n or '('");
    assert_refused("x^2", "character 1");
    assert_refused("n^2+", "character 5");
    assert_refused("n2", "character 2: expected +, -");
    assert_refused("(n-1", "expected ')'");
    assert_refused("n-1)", "character 4");
    assert_refused("1.5n", "whole numbers");
    assert_refused("n^-1", "an exponent of 0 or more");
    assert_refused("n^9", "degree passes the limit of 8");
    assert_refused("n^99999999999999999999", "degree passes the limit of 8");
    assert_refused("n^4*n^5", "degree passes the limit of 8");
    assert_refused("99999999999999999999n", "overflow");
    assert_refused("(n+9999999)^8", "overflow");
    assert_refused("(((((((((((((((((n)))))))))))))))))", "nested past the limit");
}
END_TEST

START_TEST(printing_then_parsing_changes_nothing) {
    Rng rng = {3};
    for (int i = 0; i < 300; i++) {
        Poly poly;
        Poly read;
        Text text = {0};
        for (int power = 0; power <= POLY_MAX_DEGREE; power++) {
            poly.terms[power] = ((int64_t)rng_below(&rng, 5) - 2) *
                                (rng_below(&rng, 4) == 0 ? (int64_t)(rng_next(&rng) >> 5) : 1);
        }
        poly_print(&poly, &text);
        ck_assert_msg(poly_parse(text.data, &read, &error), "%s", error.message);
        ck_assert_mem_eq(&poly, &read, sizeof poly);
        text_free(&text);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("poly", expressions_multiply_out, refusals_name_the_cause_and_place,
                    printing_then_parsing_changes_nothing);
}
