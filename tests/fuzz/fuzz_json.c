/* Every value in accepted JSON can be visited, and any bytes escape to a string that parses. */
#include "base/json.h"
#include "tests/fuzz/fuzz.h"

static void visit(Json value) {
    Text text = {0};
    Json again;
    Error error;
    int64_t integer = 0;
    double real = 0;
    REQUIRE(json_parse(value.text, value.length, &again, &error) && again.kind == value.kind);
    REQUIRE(json_string(value, &text) == (value.kind == JSON_STRING));
    json_integer(value, &integer);
    json_real(value, &real);
    json_member(value, "moves");
    text_free(&text);
    for (Json item = {0}; json_next(value, &item);) {
        visit(item);
    }
}

static void check_escaping(const char *bytes, size_t size) {
    Text quoted = {0};
    Text read = {0};
    Text again = {0};
    Json value;
    Error error;
    json_add_bytes(&quoted, bytes, size);
    REQUIRE(json_parse(quoted.data, quoted.length, &value, &error) && json_string(value, &read));
    json_add_bytes(&again, read.data, read.length);
    REQUIRE(fuzz_same(&quoted, &again) && strchr(quoted.data, '<') == NULL);
    text_free(&quoted);
    text_free(&read);
    text_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Json value;
    Error error;
    if (json_parse((const char *)data, size, &value, &error)) {
        visit(value);
    }
    check_escaping((const char *)data, size);
    return 0;
}
