/* Bits, a set of a band's blocks or cells. Beside the parameters of vec.inc.h it has one more: if
 * BAND_TALL is defined, a column has up to 64 rows, and otherwise up to 16. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_BITS_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_BITS_INC_H

#ifdef BAND_TALL
#include "search/anneal/band/tall.inc.h"
#else
#include "search/anneal/band/low.inc.h"
#endif

#endif
