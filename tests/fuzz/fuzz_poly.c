/* A polynomial prints as one that parses the same, and never overflows once rules_check passes it.
 */
#include "formats/text/poly.h"
#include "game/generate.h"
#include "tests/fuzz/fuzz.h"

static void check_poly(const Poly *poly) {
    Text printed = {0};
    Poly read;
    Error error;
    poly_print(poly, &printed);
    REQUIRE(poly_parse(text_string(&printed), &read, &error));
    REQUIRE(memcmp(poly, &read, sizeof read) == 0);
    text_free(&printed);

    const Rules rules = {*poly, *poly, *poly, .min_group = 2};
    Field field;
    REQUIRE(generate_field(&field, 6, 5, 1, 1));
    if (rules_check(&rules, &field, &error)) {
        REQUIRE(llabs(rules_ending(&rules, field.counts, field.colors)) <= RULES_MAX_SCORE);
    }
    field_free(&field);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {0};
    Poly poly;
    Error error;
    text_append(&text, data, size);
    if (poly_parse(text_string(&text), &poly, &error)) {
        check_poly(&poly);
    }
    text_free(&text);
    return 0;
}
