/* Turns text as editors save it into plain characters, with '\n' to end a line.
 * It reads UTF-8, Latin-1 and UTF-16 with or without a byte-order mark. */
#ifndef SAMEBOT_FORMATS_TEXT_DECODER_H
#define SAMEBOT_FORMATS_TEXT_DECODER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define DECODER_FOREIGN ((char)0x80) /* any character with no ASCII look-alike */
#define DECODER_CONTROL ((char)0x01) /* any character that has no place in text, such as NUL */
enum { DECODER_MAX_OUTPUT = 16 };

typedef enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

/* All zero is the start of a text. */
typedef struct {
    Encoding encoding;
    bool writes_utf8;            /* keeps other characters as UTF-8, not as DECODER_FOREIGN */
    uint8_t held[4], held_count; /* the first byte of the text, or the start of a character */
    uint8_t returns;             /* carriage returns just met, up to 2 */
    uint32_t surrogate;          /* the first half of a UTF-16 pair, or 0 */
} Decoder;

/* Each writes up to DECODER_MAX_OUTPUT characters and returns how many. */
size_t decoder_push(Decoder *decoder, uint8_t byte, char *out);
size_t decoder_finish(Decoder *decoder, char *out);

/* True if the byte stands for itself, so that decoder_push can be skipped. */
static inline bool decoder_passes(const Decoder *decoder, uint8_t byte) {
    return byte >= ' ' && byte < 0x7F && decoder->encoding == ENCODING_BYTES &&
           (decoder->held_count | decoder->returns) == 0;
}

#endif
