#include "formats/decoder.h"

static char decoder_foreign(Decoder *decoder, uint32_t point) {
    const bool is_drawing = point >= 0x2500 && point < 0x2580;
    const bool is_skin_tone = point >= 0x1F3FB && point <= 0x1F3FF;
    const bool is_symbol = (point >= 0x2190 && point < 0x2C00 && !is_drawing) ||
                           (point >= 0x1F300 && point < 0x1FB00 && !is_skin_tone);
    uint32_t i = 0;
    while (is_symbol && i < decoder->symbol_count && decoder->symbols[i] != point) {
        i++;
    }
    if (!is_symbol || i == DECODER_MAX_SYMBOLS) {
        return DECODER_FOREIGN;
    }
    decoder->symbols[i] = point;
    decoder->symbol_count += i == decoder->symbol_count;
    return (char)(0x81 + i);
}

/* What word processors and web pages put in place of ASCII. NUL is a character to drop. */
static char decoder_plain(Decoder *decoder, uint32_t point) {
    switch (point) {
    case '\t':
    case '\n':
        return (char)point;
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
    default:
        if (point < ' ' || point == 0x7F) {
            return DECODER_CONTROL;
        }
        if (point >= 0xFF01 && point <= 0xFF5E) { /* full-width ASCII */
            return (char)(point - 0xFF01 + '!');
        }
        return (char)(point < 0x80 ? (char)point : decoder_foreign(decoder, point));
    }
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
    out[count] = decoder_plain(decoder, point);
    return count + (out[count] != '\0');
}

static size_t decoder_push_byte(Decoder *decoder, uint8_t byte, char *out) {
    size_t count = 0;
    if (decoder->owed > 0 && byte >> 6 == 2) {
        decoder->point = decoder->point << 6 | (byte & 0x3FU);
        return --decoder->owed == 0 ? decoder_emit(decoder, decoder->point, out) : 0;
    }
    if (decoder->owed > 0) { /* it was a Latin-1 letter */
        decoder->owed = 0;
        count = decoder_emit(decoder, 0xFFFD, out);
    }
    if (byte < 0xC2) {
        return count + decoder_emit(decoder, byte, out + count);
    }
    decoder->owed = (uint8_t)(1 + (byte >= 0xE0) + (byte >= 0xF0));
    decoder->point = byte & (0x3FU >> decoder->owed);
    return count;
}

static Encoding decoder_guess(uint8_t first, uint8_t second) {
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
        return ENCODING_UTF16_LE;
    }
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0)) {
        return ENCODING_UTF16_BE;
    }
    return ENCODING_BYTES;
}

size_t decoder_push(Decoder *decoder, uint8_t byte, char *out) {
    if (decoder->encoding == ENCODING_BYTES) {
        return decoder_push_byte(decoder, byte, out);
    }
    decoder->is_holding = !decoder->is_holding;
    if (decoder->is_holding) {
        decoder->held = byte;
        return 0;
    }
    const uint8_t first = decoder->held;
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
    if (high != 0 && unit >> 10 == 0x37) {
        return decoder_emit(decoder, 0x10000 + ((high & 0x3FF) << 10 | (unit & 0x3FF)), out);
    }
    const size_t count = high != 0 ? decoder_emit(decoder, high, out) : 0;
    return count + (decoder->surrogate == 0 ? decoder_emit(decoder, unit, out + count) : 0);
}

size_t decoder_finish(Decoder *decoder, char *out) {
    size_t count = 0;
    if (decoder->is_holding) {
        count = decoder_emit(decoder, decoder->held, out);
    } else if (decoder->owed > 0) {
        count = decoder_emit(decoder, 0xFFFD, out);
    }
    decoder->is_holding = false;
    decoder->owed = 0;
    return count;
}
