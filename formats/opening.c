#include "formats/opening.h"

#include "base/ascii.h"
#include "base/numbers.h"
#include "formats/bgf.h"
#include "formats/tatham.h"

/* A bracket opens a board at the start of a line, or as in `board = [[` and `array([[`, but not in
 * a title such as `[Level 1]` or `Level 1: (15x15)`. */
static bool opening_is_list(char earlier, char bracket, char next) {
    if (earlier == '\0') {
        return !ascii_is_letter(next) && next != '{';
    }
    const bool is_assigned = earlier == '=' || earlier == ':' || (earlier == '(' && bracket == '[');
    const bool is_string = earlier == '=' && bracket == '[' && ascii_is_one_of(next, "\"'");
    return is_assigned && (is_string || next == '[' || next == '(' || ascii_is_space(next));
}

static bool opening_is_id(const Text *line, char next) {
    Tatham tatham;
    return tatham_find_parameters(&tatham, line->data, line->length - 1) > 0 &&
           (tatham.colors > 0 || ascii_is_digit(next));
}

static bool opening_is(const Text *line, const char *start, char c) {
    return line->length + 1 == strlen(start) && c == start[line->length] &&
           memcmp(text_string(line), start, line->length) == 0;
}

/* The game's other two ways to name a board. */
static bool opening_check(const Text *line, char c, Place place, Error *error) {
    Tatham tatham;
    if (c == '#' && tatham_find_parameters(&tatham, text_string(line), line->length) > 0) {
        return place_error(error, place,
                           "this is a random seed, which only the game itself can turn into a "
                           "board; use its game ID, the one with a colon");
    }
    if (c == ':' && opening_is(line, "SAVEFILE:", c)) {
        return place_error(error, (Place){place.line, 1},
                           "this is a save file; its board is the PARAMS value, a colon and the "
                           "DESC value");
    }
    return true;
}

BoardFormat opening_push(Opening *opening, const Text *line, char c, Place place, Error *error) {
    const char last = (char)(line->length > 0 ? line->data[line->length - 1] : '\0');
    if (opening->in_comment) {
        return BOARD_DETECT;
    }
    if ((last == '[' || last == '(') && opening_is_list(opening->earlier, last, c)) {
        return BOARD_CONTEST;
    }
    if (last == ':' && opening_is_id(line, c)) {
        return BOARD_TATHAM;
    }
    if (line->length + 2 == sizeof BGF_MAGIC && opening_is(line, BGF_MAGIC, c)) {
        return BOARD_BGF;
    }
    opening->is_refused = !opening_check(line, c, place, error);
    opening->in_comment = c == '#' && opening->latest == '\0';
    if (!ascii_is_space(c) && c != '"' && c != '\'' && !(c == ',' && opening->latest == '\0')) {
        opening->earlier = opening->latest;
        opening->latest = c;
    }
    return BOARD_DETECT;
}

bool opening_is_member(const Text *line) {
    static const char *const names[] = {"\"testIn\":", "\"board\":", "\"grid\":", "\"input\":"};
    size_t end = line->length;
    while (end > 0 && line->data[end - 1] == ' ') {
        end--;
    }
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const size_t length = strlen(names[i]);
        if (end >= length && memcmp(line->data + end - length, names[i], length) == 0) {
            return true;
        }
    }
    return false;
}
