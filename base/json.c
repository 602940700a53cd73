/* Checks JSON and finds its values. What the values mean is in json_value.c. */
#include "base/json.h"

#include "base/ascii.h"

typedef struct {
    const char *start, *at, *end;
    const char *expected; /* set when scanning fails */
} JsonScan;

/* Members to pick out of the outermost object. */
typedef struct {
    const char *const *names;
    size_t count;
    Json *values;
} JsonPicks;

static bool json_expected(JsonScan *scan, const char *what) {
    scan->expected = what;
    return false;
}

/* The next character after white space, or NUL at the end. */
static char json_peek(JsonScan *scan) {
    while (scan->at < scan->end && ascii_is_space(*scan->at)) {
        scan->at++;
    }
    return (char)(scan->at < scan->end ? *scan->at : '\0');
}

static bool json_take(JsonScan *scan, char wanted) {
    const bool found = scan->at < scan->end && *scan->at == wanted;
    scan->at += found;
    return found;
}

static bool json_scan_digits(JsonScan *scan) {
    const char *first = scan->at;
    while (scan->at < scan->end && ascii_is_digit(*scan->at)) {
        scan->at++;
    }
    return scan->at != first || json_expected(scan, "a digit");
}

static bool json_scan_number(JsonScan *scan) {
    json_take(scan, '-');
    if (!json_take(scan, '0') && !json_scan_digits(scan)) {
        return false;
    }
    if (json_take(scan, '.') && !json_scan_digits(scan)) {
        return false;
    }
    if (!json_take(scan, 'e') && !json_take(scan, 'E')) {
        return true;
    }
    if (!json_take(scan, '+')) {
        json_take(scan, '-');
    }
    return json_scan_digits(scan);
}

static bool json_scan_escape(JsonScan *scan) {
    if (!json_take(scan, 'u')) {
        const bool known = scan->at < scan->end && ascii_is_one_of(*scan->at, "\"\\/bfnrt");
        scan->at += known;
        return known || json_expected(scan, "an escape such as \\n");
    }
    for (int digit = 0; digit < 4; digit++, scan->at++) {
        if (scan->at == scan->end || ascii_hex(*scan->at) < 0) {
            return json_expected(scan, "a hexadecimal digit");
        }
    }
    return true;
}

/* True if any of the eight bytes is a quote, a backslash or a control character. */
static bool json_word_is_special(const char *bytes) {
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    const uint64_t below =
        ((word ^ (ones * '"')) - ones) | ((word ^ (ones * '\\')) - ones) | (word - ones * ' ');
    return (below & ~word & (ones * 0x80)) != 0;
}

static bool json_scan_string(JsonScan *scan) {
    scan->at++;
    for (;;) {
        const char *at = scan->at;
        while (scan->end - at >= 8 && !json_word_is_special(at)) {
            at += 8;
        }
        while (at < scan->end && *at != '"' && *at != '\\' && (unsigned char)*at >= ' ') {
            at++;
        }
        scan->at = at;
        if (!json_take(scan, '\\')) {
            return json_take(scan, '"') || json_expected(scan, "a closing quote");
        }
        if (!json_scan_escape(scan)) {
            return false;
        }
    }
}

static bool json_scan_word(JsonScan *scan, const char *word) {
    const size_t length = strlen(word);
    if ((size_t)(scan->end - scan->at) < length || memcmp(scan->at, word, length) != 0) {
        return json_expected(scan, "a value");
    }
    scan->at += length;
    return true;
}

static JsonKind json_kind(char first) {
    switch (first) {
    case '{':
        return JSON_OBJECT;
    case '[':
        return JSON_ARRAY;
    case '"':
        return JSON_STRING;
    case 't':
    case 'f':
        return JSON_BOOLEAN;
    default:
        return first == '-' || ascii_is_digit(first) ? JSON_NUMBER : JSON_NULL;
    }
}

static bool json_scan_scalar(JsonScan *scan, char first) {
    switch (json_kind(first)) {
    case JSON_NUMBER:
        return json_scan_number(scan);
    case JSON_STRING:
        return json_scan_string(scan);
    case JSON_BOOLEAN:
        return json_scan_word(scan, first == 't' ? "true" : "false");
    default:
        return json_scan_word(scan, "null");
    }
}

static bool json_scan_name(JsonScan *scan, Json *name) {
    if (json_peek(scan) != '"') {
        return json_expected(scan, "a name in double quotes");
    }
    const char *first = scan->at;
    if (!json_scan_string(scan)) {
        return false;
    }
    *name = (Json){JSON_STRING, first, (size_t)(scan->at - first)};
    json_peek(scan);
    return json_take(scan, ':') || json_expected(scan, "':'");
}

/* The closing brackets that are owed, innermost last. */
typedef struct {
    char closers[JSON_MAX_DEPTH];
    size_t depth;
} JsonNest;

/* After a value: takes closing brackets, up to the comma before the next value if there is one. */
static bool json_scan_closers(JsonScan *scan, JsonNest *nest) {
    for (; nest->depth > 0; nest->depth--) {
        const char closer = nest->closers[nest->depth - 1];
        json_peek(scan);
        if (json_take(scan, ',')) {
            return true;
        }
        if (!json_take(scan, closer)) {
            return json_expected(scan, closer == '}' ? "',' or '}'" : "',' or ']'");
        }
    }
    return true;
}

static bool json_scan_item(JsonScan *scan, JsonNest *nest) {
    const char first = json_peek(scan);
    if (first != '[' && first != '{') {
        return json_scan_scalar(scan, first) && json_scan_closers(scan, nest);
    }
    if (nest->depth == JSON_MAX_DEPTH) {
        return json_expected(scan, "a value nested less deeply");
    }
    const char closer = first == '[' ? ']' : '}';
    nest->closers[nest->depth++] = closer;
    scan->at++;
    return json_peek(scan) != closer || json_scan_closers(scan, nest);
}

static bool json_scan_value(JsonScan *scan, Json *value) {
    const JsonKind kind = json_kind(json_peek(scan));
    const char *first = scan->at;
    JsonNest nest = {0};
    do {
        Json name;
        const bool is_named = nest.depth > 0 && nest.closers[nest.depth - 1] == '}';
        if ((is_named && !json_scan_name(scan, &name)) || !json_scan_item(scan, &nest)) {
            return false;
        }
    } while (nest.depth > 0);
    *value = (Json){kind, first, (size_t)(scan->at - first)};
    return true;
}

static void json_pick(const JsonPicks *picks, Json name, Json value) {
    const size_t length = name.length - 2;
    for (size_t i = 0; i < picks->count; i++) {
        if (strncmp(picks->names[i], name.text + 1, length) == 0 &&
            picks->names[i][length] == '\0') {
            picks->values[i] = value;
        }
    }
}

static bool json_scan_record(JsonScan *scan, const JsonPicks *picks) {
    json_peek(scan);
    if (!json_take(scan, '{')) {
        return json_expected(scan, "'{'");
    }
    for (bool more = json_peek(scan) != '}'; more; more = json_take(scan, ',')) {
        Json name;
        Json value;
        if (!json_scan_name(scan, &name) || !json_scan_value(scan, &value)) {
            return false;
        }
        json_pick(picks, name, value);
        json_peek(scan);
    }
    return json_take(scan, '}') || json_expected(scan, "',' or '}'");
}

static bool json_conclude(JsonScan *scan, bool ok, Error *error) {
    if (ok) {
        json_peek(scan);
        ok = scan->at == scan->end || json_expected(scan, "nothing after the value");
    }
    return ok || error_set(error, "column %zu: %sexpected %s", (size_t)(scan->at - scan->start) + 1,
                           scan->at == scan->end ? "the JSON is cut short: " : "", scan->expected);
}

bool json_parse(const char *bytes, size_t length, Json *value, Error *error) {
    JsonScan scan = {bytes, bytes, bytes + length, ""};
    return json_conclude(&scan, json_scan_value(&scan, value), error);
}

bool json_parse_object(const char *bytes, size_t length, const char *const *names, size_t count,
                       Json *values, Error *error) {
    JsonScan scan = {bytes, bytes, bytes + length, ""};
    const JsonPicks picks = {names, count, values};
    for (size_t i = 0; i < count; i++) {
        values[i] = (Json){0};
    }
    return json_conclude(&scan, json_scan_record(&scan, &picks), error);
}

Json json_member(Json object, const char *name) {
    Json value = {0};
    if (object.kind == JSON_OBJECT) {
        Error unused;
        json_parse_object(object.text, object.length, &name, 1, &value, &unused);
    }
    return value;
}

bool json_next(Json container, Json *item) {
    if (container.kind != JSON_ARRAY && container.kind != JSON_OBJECT) {
        return false;
    }
    JsonScan scan = {container.text, container.text, container.text + container.length - 1, ""};
    if (item->kind != JSON_ABSENT) {
        scan.at = item->text + item->length;
    }
    if (json_peek(&scan) == '\0') {
        return false;
    }
    scan.at++; /* the opening bracket, a comma or a colon */
    return json_scan_value(&scan, item);
}

uint32_t json_count(Json array) {
    uint32_t count = 0;
    for (Json item = {0}; array.kind == JSON_ARRAY && json_next(array, &item);) {
        count++;
    }
    return count;
}
