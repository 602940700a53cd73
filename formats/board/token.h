/* One cell as it is written. */
#ifndef SAMEBOT_FORMATS_BOARD_TOKEN_H
#define SAMEBOT_FORMATS_BOARD_TOKEN_H

#include "formats/board/board.h"
#include "formats/text/place.h"

#define TOKEN_NO_LABEL UINT32_MAX /* that of an empty cell */

typedef enum {
    TOKEN_EMPTY,
    TOKEN_NUMBER,
    TOKEN_LETTER,
    TOKEN_NAME, /* an emoji, or a word that hues.c knows */
    TOKEN_WORD, /* any other word */
    TOKEN_FAULT,
} TokenKind;

typedef struct {
    const char *text; /* in UTF-8 */
    uint32_t length, label, column;
    TokenKind kind;
} Token;

/* The start of a token's text, for quoting in a message. */
typedef struct {
    char text[32];
} TokenName;

Token token_read_any(const char *text, uint32_t length);
TokenName token_name(const Token *token);
bool token_is_letter(const char *character); /* in any alphabet */

/* Each says why a token is not a cell, and returns false. */
bool token_refuse(const Token *token, Place place, Error *error);
bool token_too_large(Place place, Error *error);

/* Large boards are mostly single digits, so those take a fast path. */
static inline Token token_read(const char *text, uint32_t length) {
    const uint32_t digit = (uint32_t)(*text - '0');
    return length == 1 && digit < 10 ? (Token){text, 1, digit, 0, TOKEN_NUMBER}
                                     : token_read_any(text, length);
}

/* Appends a digit to a label or size; false if it passes BOARD_MAX_LABEL. */
static inline bool token_add_digit(uint32_t *number, char digit) {
    const uint64_t next = (uint64_t)*number * 10 + (uint64_t)(digit - '0');
    *number = next <= BOARD_MAX_LABEL ? (uint32_t)next : BOARD_MAX_LABEL;
    return next <= BOARD_MAX_LABEL;
}

#endif
