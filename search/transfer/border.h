/* The rules of the game at the border between two columns. The border *faces* one pile on the
 * right. A left take's *mates* are the takes from that pile with which it can share a click. An
 * idle take stands for a column that the click leaves alone. */
#ifndef SAMEBOT_SEARCH_TRANSFER_BORDER_H
#define SAMEBOT_SEARCH_TRANSFER_BORDER_H

#include "search/transfer/automaton.h"

typedef struct {
    uint32_t first, end;
} BorderRange;

/* What the border knows of one pile on the left. */
typedef struct {
    uint32_t first_used, end_used;
    uint32_t facing; /* the border's `facing` when its takes' ranges were found */
} BorderPile;

/* A zeroed border is ready for border_init. */
typedef struct {
    const ColumnGraph *left, *right;
    const Pile *pile; /* on the right */
    uint32_t facing;  /* counts the changes of that pile */
    Vector used;      /* the takes that the left automaton reads, except idle ones */
    Vector piles;
    Vector ranges; /* of `mates`, by left take */
    Vector mates;  /* right takes, counted from their pile's first, so 0 is the idle one */
    uint32_t mate_count;
    uint16_t loosest[1 << COLUMN_MAX_HEIGHT]; /* by cells, the take in which no runs are joined */
} Border;

/* False if memory runs out. */
bool border_init(Border *border, Worker *worker, const Automaton *left, const ColumnGraph *right);

void border_face(Border *border, uint32_t right_pile);

void border_find_ranges(Border *border, uint32_t left_pile);

/* The edges of a left state. It first finds the ranges of their takes, unless it has them. */
static inline const Edge *border_edges(Border *border, const Automaton *left, uint32_t state) {
    const Edge *edges = automaton_edges(left, state);
    const uint32_t pile = column_take(border->left, edges->take)->from;
    if (((const BorderPile *)border->piles.data)[pile].facing != border->facing) {
        border_find_ranges(border, pile);
    }
    return edges;
}

static inline BorderRange border_range(const Border *border, uint32_t left_take) {
    return ((const BorderRange *)border->ranges.data)[left_take];
}

static inline uint32_t border_mate(const Border *border, uint32_t index) {
    return ((const uint16_t *)border->mates.data)[index];
}

#endif
