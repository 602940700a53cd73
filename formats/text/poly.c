/* sum = [sign] product {sign product}; product = power {[*] power}; power = atom [^ digits];
 * atom = digits | n | (sum). Brackets are kept on an explicit stack, whose depth is limited. */
#include "formats/text/poly.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "base/numbers.h"

enum { POLY_MAX_NESTING = 16, POLY_MAX_EXPONENT = 64 };

/* One level of brackets: the terms that are complete, and the factors of the one being read. */
typedef struct {
    Poly sum, product;
} PolyLevel;

typedef struct {
    const char *text, *at;
    PolyLevel levels[POLY_MAX_NESTING + 1];
    PolyLevel *level;
    Error *error;
} PolyParser;

static bool poly_refuse(const PolyParser *parser, const char *cause) {
    return error_set(parser->error, "in the polynomial '%.60s', at character %zu: %s", parser->text,
                     (size_t)(parser->at - parser->text) + 1, cause);
}

static bool poly_too_large(const PolyParser *parser) {
    return poly_refuse(parser, "a coefficient is too large, and would overflow a 64-bit score");
}

static bool poly_too_steep(const PolyParser *parser) {
    _Static_assert(POLY_MAX_DEGREE == 8, "the message names the limit");
    return poly_refuse(parser, "the degree passes the limit of 8");
}

/* These spellings turn up in formulas that are copied from papers and web pages. */
static const struct {
    const char *text;
    char plain;
} poly_spellings[] = {{"\xE2\x88\x92", '-'}, {"\xE2\x80\x93", '-'}, {"\xC3\x97", '*'},
                      {"\xC2\xB7", '*'},     {"\xE2\x8B\x85", '*'}, {"\xC2\xA0", ' '},
                      {"\xE2\x80\x89", ' '}, {"\xE2\x80\xAF", ' '}};

/* The ASCII character that the text begins with, and how many bytes spell it. */
static char poly_plain(const char *text, size_t *length) {
    for (size_t i = 0; i < COUNT_OF(poly_spellings); i++) {
        *length = strlen(poly_spellings[i].text);
        if (strncmp(text, poly_spellings[i].text, *length) == 0) {
            return poly_spellings[i].plain;
        }
    }
    *length = 1;
    return *text;
}

static char poly_peek(PolyParser *parser) {
    size_t length = 0;
    while (ascii_is_space(poly_plain(parser->at, &length))) {
        parser->at += length;
    }
    return poly_plain(parser->at, &length);
}

static bool poly_take(PolyParser *parser, const char *symbol) {
    size_t length = strlen(symbol);
    poly_peek(parser);
    const bool found = length == 1 ? poly_plain(parser->at, &length) == *symbol
                                   : strncmp(parser->at, symbol, length) == 0;
    parser->at += found ? length : 0;
    return found;
}

/* *total += a * b, where all three are at most RULES_MAX_SCORE in size. */
static bool poly_accumulate(int64_t *total, int64_t a, int64_t b) {
    if (a != 0 && llabs(b) > RULES_MAX_SCORE / llabs(a)) {
        return false;
    }
    *total += a * b;
    return llabs(*total) <= RULES_MAX_SCORE;
}

static bool poly_multiply(const PolyParser *parser, Poly *product, const Poly *factor) {
    Poly result = {0};
    for (int i = 0; i <= POLY_MAX_DEGREE; i++) {
        for (int j = 0; j <= POLY_MAX_DEGREE; j++) {
            if (product->terms[i] == 0 || factor->terms[j] == 0) {
                continue;
            }
            if (i + j > POLY_MAX_DEGREE) {
                return poly_too_steep(parser);
            }
            if (!poly_accumulate(&result.terms[i + j], product->terms[i], factor->terms[j])) {
                return poly_too_large(parser);
            }
        }
    }
    *product = result;
    return true;
}

static bool poly_read_number(PolyParser *parser, int64_t *number) {
    for (*number = 0; ascii_is_digit(*parser->at); parser->at++) {
        int64_t next = *parser->at - '0';
        if (!poly_accumulate(&next, *number, 10)) {
            return poly_too_large(parser);
        }
        *number = next;
    }
    return !ascii_is_one_of(*parser->at, ".,/") ||
           poly_refuse(parser, "coefficients and exponents must be whole numbers");
}

static bool poly_read_exponent(PolyParser *parser, int64_t *exponent) {
    if (poly_take(parser, "^") || poly_take(parser, "**")) {
        if (!ascii_is_digit(poly_peek(parser))) {
            return poly_refuse(parser, "expected an exponent of 0 or more");
        }
        *exponent = 0;
        for (; ascii_is_digit(*parser->at) && *exponent <= POLY_MAX_EXPONENT; parser->at++) {
            *exponent = *exponent * 10 + (*parser->at - '0');
        }
        return *exponent <= POLY_MAX_EXPONENT || poly_too_steep(parser);
    }
    *exponent = 1;
    if (poly_take(parser, "\xC2\xB2")) { /* superscript two */
        *exponent = 2;
    } else if (poly_take(parser, "\xC2\xB3")) {
        *exponent = 3;
    }
    return true;
}

/* Multiplies the current term by the atom just read, raised to the exponent that follows it. */
static bool poly_apply_factor(PolyParser *parser, const Poly *atom) {
    int64_t exponent = 0;
    bool ok = poly_read_exponent(parser, &exponent);
    for (; ok && exponent > 0; exponent--) {
        ok = poly_multiply(parser, &parser->level->product, atom);
    }
    return ok;
}

static bool poly_end_term(PolyParser *parser) {
    PolyLevel *level = parser->level;
    for (int i = 0; i <= POLY_MAX_DEGREE; i++) {
        if (!poly_accumulate(&level->sum.terms[i], level->product.terms[i], 1)) {
            return poly_too_large(parser);
        }
    }
    return true;
}

static void poly_begin_term(PolyParser *parser) {
    const bool negative = !poly_take(parser, "+") && poly_take(parser, "-");
    parser->level->product = (Poly){{negative ? -1 : 1}};
}

/* Opening brackets, a number or n, and closing brackets. */
static bool poly_read_operand(PolyParser *parser) {
    while (poly_take(parser, "(")) {
        if (parser->level == parser->levels + POLY_MAX_NESTING) {
            return poly_refuse(parser, "brackets are nested past the limit of 16");
        }
        *++parser->level = (PolyLevel){0};
        poly_begin_term(parser);
    }
    Poly atom = {0};
    if (poly_take(parser, "n") || poly_take(parser, "N")) {
        atom.terms[1] = 1;
    } else if (!ascii_is_digit(*parser->at)) {
        return poly_refuse(parser, "expected a whole number, n or '('");
    } else if (!poly_read_number(parser, &atom.terms[0])) {
        return false;
    }
    bool ok = poly_apply_factor(parser, &atom);
    while (ok && parser->level != parser->levels && poly_take(parser, ")")) {
        ok = poly_end_term(parser);
        atom = parser->level->sum;
        parser->level--;
        ok = ok && poly_apply_factor(parser, &atom);
    }
    return ok;
}

static bool poly_read_operator(PolyParser *parser) {
    const char next = poly_peek(parser);
    if (next == '+' || next == '-') {
        const bool ok = poly_end_term(parser);
        poly_begin_term(parser);
        return ok;
    }
    /* `n2` is more likely a slip for n^2 than a way to write 2n, so a number needs the star. */
    return poly_take(parser, "*") || ascii_is_one_of(next, "nN(") ||
           poly_refuse(parser, "expected +, -, *, n or '('");
}

bool poly_parse(const char *text, Poly *poly, Error *error) {
    PolyParser parser = {.text = text, .at = text, .error = error};
    parser.level = parser.levels;
    poly_begin_term(&parser);
    bool ok = poly_read_operand(&parser);
    while (ok && poly_peek(&parser) != '\0') {
        ok = poly_read_operator(&parser) && poly_read_operand(&parser);
    }
    if (ok && parser.level != parser.levels) {
        return poly_refuse(&parser, "expected ')'");
    }
    if (!ok || !poly_end_term(&parser)) {
        return false;
    }
    *poly = parser.levels[0].sum;
    return true;
}

void poly_print(const Poly *poly, Text *text) {
    bool is_first = true;
    for (int power = POLY_MAX_DEGREE; power >= 0; power--) {
        const int64_t term = poly->terms[power];
        if (term == 0) {
            continue;
        }
        if (term < 0 || !is_first) {
            text_add_char(text, term < 0 ? '-' : '+');
        }
        if (llabs(term) != 1 || power == 0) {
            text_add_integer(text, llabs(term));
        }
        if (power > 0) {
            text_add_char(text, 'n');
        }
        if (power > 1) {
            text_printf(text, "^%d", power);
        }
        is_first = false;
    }
    if (is_first) {
        text_add_char(text, '0');
    }
}
