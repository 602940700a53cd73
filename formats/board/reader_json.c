/* Gathers a JSON object until it is whole, and passes on the boards in it. */
#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/numbers.h"
#include "formats/board/reader_state.h"

/* How far the object's text has been passed. */
typedef struct {
    const char *at;
    Place place;
} JsonWalk;

static Place reader_walk_to(JsonWalk *walk, const char *to) {
    while (walk->at < to) {
        walk->place = reader_step(walk->place, *walk->at++);
    }
    return walk->place;
}

/* Reads a string or a list, unescaped, as if it were a file of its own. */
static void reader_push_member(Reader *reader, JsonWalk *walk, Json value, bool is_codingame) {
    const bool is_string = value.kind == JSON_STRING;
    const uint32_t count = reader->boards.count;
    Decoder decoder = {.encoding = ENCODING_BYTES, .writes_utf8 = true};
    Text text = {0};
    /* A list has escapes only in its strings, so its neighbors can stand in for quotes. */
    json_string(is_string ? value : (Json){JSON_STRING, value.text - 1, value.length + 2}, &text);
    text_add_char(&text, '\n');
    reader->place = reader_walk_to(walk, value.text);
    reader_begin_board(reader);
    reader_begin_line(reader, reader->place);
    reader->draft.cells.options.counts_from_0 |= is_codingame;
    for (size_t i = 0; i < text.length && reader->phase != PHASE_JSON; i++) {
        char out[DECODER_MAX_OUTPUT];
        const size_t length = decoder_push(&decoder, (uint8_t)text.data[i], out);
        for (size_t k = 0; k < length && reader->status != READER_ERROR; k++) {
            reader_push(reader, out[k]);
        }
        if (is_string) { /* all its lines are on one of the input's */
            reader->place.line = reader->line_place.line = walk->place.line;
        }
    }
    reader_end_grid(reader, reader->place);
    if (reader->status != READER_ERROR && reader->phase != PHASE_REST) {
        const bool ok = text_check(&text, &reader->error) &&
                        (reader->boards.count > count ||
                         place_error(&reader->error, walk->place, "this member holds no board"));
        reader_begin_board(reader);
        reader_require(reader, ok);
    }
    text_free(&text);
}

/* An object's board is its member with one of these names. Without one, it is any list of lists
 * except the moves. */
static void reader_find_boards(Reader *reader, JsonWalk *walk, Json value) {
    static const char *const names[] = {"moves", "testIn", "board", "grid", "input"};
    Json members[COUNT_OF(names)];
    Json item = {0};
    Error unused;
    json_parse_object(value.text, value.length, names, COUNT_OF(names), members, &unused);
    for (size_t i = 1; i < COUNT_OF(names); i++) {
        const Json member = members[i];
        if (member.kind == JSON_STRING ||
            (member.kind == JSON_ARRAY && memchr(member.text, '{', member.length) == NULL)) {
            reader_push_member(reader, walk, member, i == 1);
            return;
        }
    }
    while (reader->status != READER_ERROR && reader->phase != PHASE_REST &&
           json_next(value, &item)) {
        if (value.kind == JSON_ARRAY && item.kind == JSON_ARRAY) {
            reader_push_member(reader, walk, value, false);
            return;
        }
        if (item.text != members[0].text) {
            reader_find_boards(reader, walk, item);
        }
    }
}

/* An object that holds no board is skipped as a title. */
static void reader_take_json(Reader *reader, const Text *text) {
    const Place start = reader->line_place;
    const uint32_t count = reader->boards.count;
    JsonWalk walk = {text->data + 1, start};
    Grid *grid = &reader->draft.grid;
    Json value;
    Error cause;
    reader->phase = PHASE_LINES;
    reader->draft.first_line = start.line;
    if (json_parse(text->data, text->length, &value, &cause)) {
        reader_find_boards(reader, &walk, value);
    } else {
        char *rest = NULL;
        const char *at = text->data + strtoul(cause.message + strlen("column "), &rest, 10) - 1;
        reader_require(reader,
                       place_error(&reader->error, reader_walk_to(&walk, at), "bad JSON%s", rest));
    }
    if (reader->boards.count == count && reader->status != READER_ERROR &&
        reader->phase == PHASE_LINES) {
        grid->title_line = start.line;
        place_error(&grid->reason, start, "this JSON has no member testIn, board, grid or input");
        reader->error = grid->reason;
        reader_require(reader, ++grid->titles <= GRID_MAX_TITLES);
    }
    reader->place = reader_walk_to(&walk, text->data + text->length);
    reader_begin_line(reader, reader->place);
}

void reader_push_json(Reader *reader, char c) {
    Draft *draft = &reader->draft;
    const bool is_end = c == '\0' || (c == '}' && !draft->in_string && draft->json_depth == 0);
    draft->json_depth += draft->in_string || is_end ? 0 : (uint32_t)((c == '{') - (c == '}'));
    draft->in_string ^= c == '"' && !draft->in_escape;
    draft->in_escape = c == '\\' && !draft->in_escape;
    text_append(&reader->line, &c, c != '\0');
    if (reader->line.failed) {
        reader_require(reader, error_no_memory(&reader->error));
    } else if (is_end) {
        Text text = reader->line;
        reader->line = (Text){0};
        draft->opening.latest = '\0';
        reader_take_json(reader, &text);
        text_free(&text);
    }
}
