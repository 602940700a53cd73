#include "base/json.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "tests/support.h"

static Error error;

static Json parse(const char *source) {
    Json value;
    ck_assert_msg(json_parse(source, strlen(source), &value, &error), "%s", error.message);
    return value;
}

START_TEST(a_record_gives_its_members) {
    static const char source[] =
        " {\"n\":-12, \"in\":{\"ok\":0}, \"ok\":true,\"t\":2.5e1,\"e\":[]}\n";
    static const char *const names[] = {"ok", "n", "t", "none"};
    Json values[COUNT_OF(names)];
    bool ok = false;
    int64_t integer = 0;
    double real = 0;
    ck_assert(json_parse_object(source, sizeof source - 1, names, COUNT_OF(names), values, &error));
    ck_assert(json_boolean(values[0], &ok) && ok);
    ck_assert(json_integer(values[1], &integer) && integer == -12);
    ck_assert(json_real(values[2], &real) && real == 25);
    ck_assert(!json_integer(values[2], &integer));
    ck_assert_int_eq(values[3].kind, JSON_ABSENT);
    ck_assert_int_eq(json_member(json_member(parse(source), "in"), "ok").kind, JSON_NUMBER);
}
END_TEST

START_TEST(items_come_in_order) {
    static const JsonKind kinds[] = {JSON_NUMBER, JSON_ARRAY, JSON_STRING, JSON_NULL, JSON_OBJECT};
    const Json array = parse("[ 1 , [2,[]],\"]\",null,{} ]");
    Json item = {0};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        ck_assert(json_next(array, &item));
        ck_assert_int_eq(item.kind, kinds[i]);
    }
    ck_assert(!json_next(array, &item));
    ck_assert(!json_next(parse("[ ]"), &(Json){0}));
}
END_TEST

START_TEST(integers_fit_or_are_refused) {
    int64_t integer = 0;
    uint64_t bits = 0;
    ck_assert(json_integer(parse("-9223372036854775808"), &integer) && integer == INT64_MIN);
    ck_assert(!json_integer(parse("9223372036854775808"), &integer));
    ck_assert(json_unsigned(parse("18446744073709551615"), &bits) && bits == UINT64_MAX);
    ck_assert(!json_unsigned(parse("18446744073709551616"), &bits));
}
END_TEST

START_TEST(malformed_text_is_refused) {
    static const char *const sources[] = {
        "",
        "[1,]",
        "[1 2]",
        "{\"a\"}",
        "{a:1}",
        "{\"a\":1,}",
        "\"a",
        "\"\\x\"",
        "\"\\u12\"",
        "01",
        "1.",
        "-",
        "tru",
        "[1]]",
        "[1}",
        "\"\n\"",
        "[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]"};
    Json value;
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        ck_assert_msg(!json_parse(sources[i], strlen(sources[i]), &value, &error), "%s",
                      sources[i]);
    }
    ck_assert(!json_parse("[1,2", 4, &value, &error));
    ck_assert_str_eq(error.message, "column 5: the JSON is cut short: expected ',' or ']'");
}
END_TEST

START_TEST(strings_stay_text) {
    Text text = {0};
    json_add_string(&text, "</b>\"\\\n\xC3\xA9\xFF");
    ck_assert_str_eq(text.data, "\"\\u003c/b\\u003e\\\"\\\\\\n\xC3\xA9\xC3\xBF\"");
    text_clear(&text);
    ck_assert(json_string(parse("\"\\ud83d\\ude00\\u00e9\\t\\ud800\""), &text));
    ck_assert_str_eq(text.data, "\xF0\x9F\x98\x80\xC3\xA9\t\xEF\xBF\xBD");
    text_free(&text);
}
END_TEST

START_TEST(escaping_then_reading_changes_nothing) {
    Rng rng = {4};
    for (int i = 0; i < 200; i++) {
        char bytes[40];
        Text quoted = {0};
        Text read = {0};
        for (size_t j = 0; j < sizeof bytes; j++) {
            bytes[j] = (char)rng_below(&rng, 128);
        }
        json_add_bytes(&quoted, bytes, sizeof bytes);
        ck_assert(json_string(parse(quoted.data), &read));
        ck_assert_uint_eq(read.length, sizeof bytes);
        ck_assert_mem_eq(read.data, bytes, sizeof bytes);
        text_free(&quoted);
        text_free(&read);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("json", a_record_gives_its_members, items_come_in_order,
                    integers_fit_or_are_refused, malformed_text_is_refused, strings_stay_text,
                    escaping_then_reading_changes_nothing);
}
