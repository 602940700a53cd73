/* A pattern database for tiny boards. A *strip* is a few columns at one end of a position, played
 * as if the other columns could offer whatever suits it: any groups of one color that touch its
 * open side may go together. Every real game is thus one of the strip's games too.
 *
 * A color's *strays* are its blocks outside its largest group. The database holds, for each set of
 * colors, the fewest strays that any game of a strip leaves them in all. It is filled on demand,
 * so an easy proof does not wait for it. Proofs of 8x8x4 take a third of the time with it. */
#ifndef SAMEBOT_SEARCH_EXACT_STRIPS_H
#define SAMEBOT_SEARCH_EXACT_STRIPS_H

#include "search/exact/transposition.h"
#include "search/positions/tiny.h"

enum {
    STRIPS_COLORS = 4, /* only this many colors are counted */
    STRIPS_SETS = 1 << STRIPS_COLORS,
    STRIPS_MOST_STRAYS = 15, /* higher counts are cut to this */
    STRIPS_RECENT = 1024,
};

typedef enum { STRIP_LEFT, STRIP_RIGHT, STRIP_ENDS } StripEnd;

/* What is known of one strip. Its counts are of games in which each color's largest group reaches
 * the open side; a group that does not has at most `sheltered` blocks. */
typedef struct {
    uint64_t strays; /* four bits for each set of colors */
    uint8_t sheltered[STRIPS_COLORS];
} StripValue;

typedef struct {
    uint64_t key[TINY_MAX_WORDS / 2];
    StripValue value;
} StripEntry;

typedef struct {
    const Tiny *tiny;
    uint32_t columns; /* of a strip; 0 if the board has no use for strips */
    uint32_t min_group;
    TranspositionTable *table; /* shared by all workers */
    uint32_t stored;           /* entries added since the last tt_grow */
    uint32_t budget;           /* strips that may still be searched */
    uint64_t moves;            /* played in those searches, which counts as work */
    StripEntry recent[STRIPS_RECENT];
} Strips;

/* The table's positions have half of the board's words. */
void strips_init(Strips *strips, const Tiny *tiny, uint32_t min_group, TranspositionTable *table);

/* The value of the strip at one end of a position. If the budget runs out it has no strays, which
 * is always safe, and the table keeps what was found on the way. */
StripValue strips_value(Strips *strips, const uint64_t *position, StripEnd end);

static inline uint32_t strips_strays(uint64_t strays, uint32_t set) {
    return (strays >> (4 * set)) & STRIPS_MOST_STRAYS;
}

#endif
