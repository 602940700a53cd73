#include "formats/board/opening.h"

#include "base/ascii.h"
#include "formats/board/bgf.h"
#include "formats/board/tatham.h"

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

/* An ID begins with parameters and a colon. Parameters that stand alone or before a seed count too,
 * so that they can be refused with a clear message. */
static bool opening_is_id(const Text *line, char last, char next) {
    Tatham tatham;
    if (last == ':') {
        return tatham_find_parameters(&tatham, line->data, line->length - 1) > 0 &&
               (tatham.colors > 0 || ascii_is_digit(next));
    }
    const bool is_end = next == '#' || next == '\n' || next == '\0';
    const size_t length =
        is_end ? tatham_find_parameters(&tatham, text_string(line), line->length) : 0;
    return length > 0 && (next == '#' || (length == line->length && tatham.colors > 0));
}

BoardFormat opening_push(Opening *opening, const Text *line, char c) {
    const char last = (char)(line->length > 0 ? line->data[line->length - 1] : '\0');
    if (opening->in_comment) {
        return BOARD_DETECT;
    }
    if ((last == '[' || last == '(') && opening_is_list(opening->earlier, last, c)) {
        return BOARD_CONTEST;
    }
    if (opening_is_id(line, last, c)) {
        return BOARD_TATHAM;
    }
    if (line->length == 3 && memcmp(line->data, BGF_MAGIC, 3) == 0 && c == BGF_MAGIC[3]) {
        return BOARD_BGF;
    }
    opening->in_comment = c == '#' && opening->latest == '\0';
    if (!ascii_is_space(c) && c != '"' && c != '\'' && !(c == ',' && opening->latest == '\0')) {
        opening->earlier = opening->latest;
        opening->latest = c;
    }
    return BOARD_DETECT;
}
