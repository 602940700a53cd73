#include "formats/board/token.h"

#include "base/ascii.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "formats/board/hues.h"

/* Whether it is an emoji or another pictograph. Box-drawing lines and skin tones are not. */
static bool token_is_symbol(uint32_t point) {
    return (point >= 0x2190 && point < 0x2500) || (point >= 0x2580 && point < 0x2C00) ||
           (point >= 0x1F300 && point < 0x1F3FB) || (point >= 0x1F400 && point < 0x1FB00);
}

bool token_is_letter(const char *character) {
    const uint32_t point = utf8_decode(character);
    return ascii_is_letter(*character) || (point >= 0x3040 && point < 0xD800) ||
           (point >= 0xC0 && point < 0x2000 && point != 0xD7 && point != 0xF7);
}

/* A letter, and then letters, digits and what joins the parts of a name. */
static bool token_is_word(const char *text, const char *end) {
    const char *at = text;
    while (at < end &&
           (token_is_letter(at) || (at > text && ascii_is_one_of(*at, "0123456789-_ ")))) {
        at += utf8_length(*at);
    }
    return at > text && at == end;
}

/* Reads a whole number, also as `3.0` or as NumPy's `1.20e+01`. A label above BOARD_MAX_LABEL
 * says that it is too large. */
static bool token_read_number(const char *at, const char *end, uint32_t *label) {
    const bool has_exponent =
        end - at > 4 && ascii_is_word(end - 4, 3, "e+0") && ascii_is_digit(end[-1]);
    int shift = has_exponent ? end[-1] - '0' : 0;
    bool fits = true;
    end -= has_exponent ? 4 : 0;
    for (*label = 0; at < end && ascii_is_digit(*at); at++) {
        fits &= token_add_digit(label, *at);
    }
    at += at != end && *at == '.';
    for (; shift > 0; shift--) {
        fits &= token_add_digit(label, (char)(at < end && ascii_is_digit(*at) ? *at++ : '0'));
    }
    while (at < end && *at == '0') {
        at++;
    }
    *label += !fits;
    return fits && at == end;
}

Token token_read_any(const char *text, uint32_t length) {
    Token token = {text, length, 0, 0, TOKEN_FAULT};
    const char *end = text + length;
    const bool is_single = length == utf8_length(*text);
    uint32_t size = 0;
    if (ascii_is_digit(*text)) {
        token.kind = token_read_number(text, end, &token.label) ? TOKEN_NUMBER : TOKEN_FAULT;
    } else if (is_single && (ascii_is_letter(*text) || token_is_symbol(utf8_decode(text)))) {
        token.kind = length == 1 ? TOKEN_LETTER : TOKEN_NAME;
        token.label =
            BOARD_LETTER + (length == 1 ? (uint32_t)ascii_upper(*text) : utf8_decode(text));
    } else if ((is_single && ascii_is_one_of(*text, ".-_")) ||
               ascii_is_word(text, length, "empty") ||
               (*text == '-' && token_read_number(text + 1, end, &size) && size == 1)) {
        token.kind = TOKEN_EMPTY;
        token.label = TOKEN_NO_LABEL;
    } else if (token_is_word(text, end)) {
        token.label = hues_label_of(text, length);
        token.kind = is_single && length == 2         ? TOKEN_LETTER /* of an alphabet */
                     : token.label < BOARD_OTHER_WORD ? TOKEN_NAME
                                                      : TOKEN_WORD;
    }
    return token;
}

TokenName token_name(const Token *token) {
    TokenName name = {0};
    size_t length = MIN(token->length, sizeof name.text - 1);
    while (length < token->length && utf8_continues(token->text[length])) {
        length--;
    }
    memcpy(name.text, token->text, length);
    return name;
}

bool token_too_large(Place place, Error *error) {
    return place_error(error, place, "this color's number is larger than the limit of %u",
                       BOARD_MAX_LABEL);
}

bool token_refuse(const Token *token, Place place, Error *error) {
    const TokenName name = token_name(token);
    if (token->length == 0) {
        return place_error(error, place, "a field is blank; write an empty cell as . or -1");
    }
    if (name.text[0] == '-' && ascii_is_digit(name.text[1])) {
        return place_error(error, place, "a color cannot be negative; an empty cell is . or -1");
    }
    if (ascii_is_digit(name.text[0]) && token->label > BOARD_MAX_LABEL) {
        return token_too_large(place, error);
    }
    if (ascii_is_digit(name.text[0]) && strchr(name.text, '.') != NULL) {
        return place_error(error, place, "a color must be a whole number");
    }
    return place_error(error, place, "expected a number, a letter or '.', but found '%s'",
                       name.text);
}
