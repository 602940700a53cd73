#include "formats/text/decoder.h"

#include "base/utf8.h"

/* What word processors and web pages put in place of ASCII. NUL is a character to drop. */
static uint32_t decoder_plain(uint32_t point) {
    switch (point) {
    case '\t':
    case '\n':
        return point;
    case 0x1A:   /* the end-of-file mark of DOS */
    case 0x200B: /* zero-width space */
    case 0x20E3: /* the frame of a keycap, and the choices of text or emoji style */
    case 0xFE0E:
    case 0xFE0F:
    case 0xFEFF: /* byte-order mark */
        return '\0';
    case '\f':
    case 0xA0: /* no-break and wide spaces */
    case 0x2009:
    case 0x202F:
    case 0x3000:
        return ' ';
    case 0x2013: /* en dash and minus */
    case 0x2212:
        return '-';
    case 0x2018:
    case 0x2019:
        return '\'';
    case 0x201C:
    case 0x201D:
        return '"';
    case 0x2502: /* the sides of a drawn box */
    case 0x2551:
        return '|';
    default:
        if (point < ' ' || point == 0x7F) {
            return DECODER_CONTROL;
        }
        return point >= 0xFF01 && point <= 0xFF5E ? point - 0xFF01 + '!' : point; /* full width */
    }
}

static size_t decoder_spell(const Decoder *decoder, uint32_t point, char *out) {
    if (point < 0x80 || !decoder->writes_utf8) {
        out[0] = (char)(point < 0x80 ? (char)point : DECODER_FOREIGN);
        return point != '\0';
    }
    return utf8_encode(point, out);
}

/* A line ends in LF, CR, CR LF or, when converted twice, CR CR LF. The first CR ends it at once;
 * only what follows a second one tells whether that was a blank line. */
static size_t decoder_emit(Decoder *decoder, uint32_t point, char *out) {
    const uint8_t returns = decoder->returns;
    size_t count = 0;
    if (point == '\r') {
        decoder->returns = returns == 0 ? 1 : 2;
        out[0] = '\n';
        return returns != 1;
    }
    decoder->returns = 0;
    if (point == '\n' && returns > 0) {
        return 0;
    }
    if (returns == 2) {
        out[count++] = '\n';
    }
    return count + decoder_spell(decoder, decoder_plain(point), out + count);
}

/* Bytes that began like UTF-8, but did not go on so, are Latin-1. */
size_t decoder_finish(Decoder *decoder, char *out) {
    size_t count = 0;
    for (uint8_t i = 0; i < decoder->held_count; i++) {
        count += decoder_emit(decoder, decoder->held[i], out + count);
    }
    decoder->held_count = 0;
    return count;
}

static size_t decoder_push_byte(Decoder *decoder, uint8_t byte, char *out) {
    const size_t count = utf8_continues((char)byte) ? 0 : decoder_finish(decoder, out);
    if (decoder->held_count == 0 && (byte < 0xC2 || byte > 0xF4)) {
        return count + decoder_emit(decoder, byte, out + count);
    }
    decoder->held[decoder->held_count++] = byte;
    const char *sequence = (const char *)decoder->held;
    if (decoder->held_count < utf8_length(*sequence)) {
        return count;
    }
    decoder->held_count = 0;
    return decoder_emit(decoder, utf8_decode(sequence), out);
}

static Encoding decoder_guess(uint8_t first, uint8_t second) {
    const bool is_little = (first == 0xFF && second == 0xFE) || (first != 0 && second == 0);
    const bool is_big = (first == 0xFE && second == 0xFF) || (first == 0 && second != 0);
    return is_little ? ENCODING_UTF16_LE : is_big ? ENCODING_UTF16_BE : ENCODING_BYTES;
}

size_t decoder_push(Decoder *decoder, uint8_t byte, char *out) {
    if (decoder->encoding == ENCODING_BYTES) {
        return decoder_push_byte(decoder, byte, out);
    }
    if (decoder->held_count == 0) {
        decoder->held[decoder->held_count++] = byte;
        return 0;
    }
    const uint8_t first = decoder->held[--decoder->held_count];
    if (decoder->encoding == ENCODING_UNKNOWN) {
        decoder->encoding = decoder_guess(first, byte);
    }
    if (decoder->encoding == ENCODING_BYTES) {
        const size_t count = decoder_push_byte(decoder, first, out);
        return count + decoder_push_byte(decoder, byte, out + count);
    }
    const bool is_little = decoder->encoding == ENCODING_UTF16_LE;
    const uint32_t unit = (uint32_t)(is_little ? byte << 8 | first : first << 8 | byte);
    const uint32_t high = decoder->surrogate;
    decoder->surrogate = unit >> 10 == 0x36 ? unit : 0;
    const uint32_t pair = utf8_join_surrogates(high, unit);
    if (pair != 0) {
        return decoder_emit(decoder, pair, out);
    }
    const size_t count = high != 0 ? decoder_emit(decoder, high, out) : 0;
    return count + (decoder->surrogate == 0 ? decoder_emit(decoder, unit, out + count) : 0);
}
