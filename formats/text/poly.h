/* Polynomials in n as text: `n^2-n`, `2n^3+2n^2-3n+2`, `4(n-1)^2`. */
#ifndef SAMEBOT_FORMATS_TEXT_POLY_H
#define SAMEBOT_FORMATS_TEXT_POLY_H

#include "base/text.h"
#include "game/rules.h"

bool poly_parse(const char *text, Poly *poly, Error *error);

/* Appends it multiplied out, highest power first, so that equal polynomials read the same. */
void poly_print(const Poly *poly, Text *text);

#endif
