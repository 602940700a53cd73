/* Turns text as editors save it into plain characters: one char each, and '\n' to end a line.
 * It reads UTF-8, Latin-1 and UTF-16 with or without a byte-order mark. */
#ifndef SAMEBOT_FORMATS_DECODER_H
#define SAMEBOT_FORMATS_DECODER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define DECODER_FOREIGN ((char)0x80) /* any character with no ASCII look-alike */
#define DECODER_CONTROL ((char)0x01) /* any that text does not hold, such as NUL */
enum { DECODER_MAX_OUTPUT = 8, DECODER_MAX_SYMBOLS = 127 };

typedef enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

/* All zero is the start of a text. */
typedef struct {
    Encoding encoding;
    bool is_holding; /* the first byte of the text, or of a UTF-16 unit */
    uint8_t held;
    uint8_t owed;    /* bytes missing from a UTF-8 character */
    uint8_t returns; /* carriage returns just met, up to 2 */
    uint32_t point;
    uint32_t surrogate; /* the first half of a UTF-16 pair, or 0 */
    /* Each emoji or other pictograph gets a character of its own, from DECODER_FOREIGN + 1 on. */
    uint32_t symbols[DECODER_MAX_SYMBOLS], symbol_count;
} Decoder;

/* Each writes up to DECODER_MAX_OUTPUT characters and returns how many. */
size_t decoder_push(Decoder *decoder, uint8_t byte, char *out);
size_t decoder_finish(Decoder *decoder, char *out);

/* The code point of the symbol that a character stands for, or 0. */
static inline uint32_t decoder_symbol(const Decoder *decoder, char c) {
    return (uint8_t)c > 0x80 ? decoder->symbols[(uint8_t)c - 0x81] : 0;
}

/* True if the byte stands for itself, so that decoder_push can be skipped. */
static inline bool decoder_passes(const Decoder *decoder, uint8_t byte) {
    return byte >= ' ' && byte < 0x7F && decoder->encoding == ENCODING_BYTES &&
           (decoder->owed | decoder->returns) == 0;
}

#endif
