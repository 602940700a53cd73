/* Deadline lines, and the times, sizes and integers of the command line. */
#include "base/quantity.h"
#include "formats/board/reader.h"
#include "tests/fuzz/fuzz.h"

static void check_time(int64_t time) {
    REQUIRE(time == QUANTITY_NONE || (time >= 0 && time < INT64_C(1) << 62));
}

static void check_line(const char *before, const uint8_t *data, size_t size) {
    Reader *reader = reader_new("in", NULL);
    Error error;
    int64_t time = 0;
    reader_feed(reader, before, strlen(before), &error);
    reader_feed(reader, data, size / 2, &error);
    reader_pause(reader, &error);
    reader_feed(reader, data + size / 2, size - size / 2, &error);
    reader_finish(reader, &error);
    if (reader_deadline(reader, &time)) {
        check_time(time);
    }
    reader_free(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {0};
    Error error;
    int64_t value = 0;
    uint64_t bits = 0;
    text_append(&text, data, size);
    if (quantity_duration(text_string(&text), &value, &error)) {
        check_time(value);
    }
    REQUIRE(!quantity_size(text_string(&text), &value, &error) || value >= 0);
    REQUIRE(!quantity_integer(text_string(&text), -9, 9, &value, &error) || llabs(value) <= 9);
    quantity_unsigned(text_string(&text), &bits, &error);
    text_free(&text);
    check_line("deadline ", data, size);
    check_line("[[1,1]]\ndeadline ", data, size);
    return 0;
}
