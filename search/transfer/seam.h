/* The rules of the game between two neighboring columns: with which takes from one pile on the
 * right can each take on the left share a click? An idle take stands for a column that the click
 * leaves alone. */
#ifndef SAMEBOT_SEARCH_TRANSFER_SEAM_H
#define SAMEBOT_SEARCH_TRANSFER_SEAM_H

#include "search/transfer/automaton.h"

typedef struct {
    uint32_t first, end;
} SeamRange;

/* Of a left pile. */
typedef struct {
    uint32_t first_used, end_used;
    uint32_t facing; /* for which its takes' ranges were found */
} SeamPile;

/* All zero is a new one. */
typedef struct {
    const Column *left, *right;
    const Pile *pile; /* on the right */
    uint32_t facing;  /* counts the changes of that pile */
    Vector used;      /* the takes that the left automaton reads, but for idle ones */
    Vector piles;
    Vector ranges; /* of `mates`, by left take */
    Vector mates;  /* right takes, counted from their pile's first, so 0 is the idle one */
    uint32_t mate_count;
    uint16_t loosest[1 << COLUMN_MAX_HEIGHT]; /* by cells, the take in which no runs are joined */
} Seam;

/* False if memory runs out. */
bool seam_init(Seam *seam, Worker *worker, const Automaton *left, const Column *right);

void seam_face(Seam *seam, uint32_t right_pile);

void seam_find_ranges(Seam *seam, uint32_t left_pile);

/* The edges of a left state, whose takes now have their ranges. */
static inline const Edge *seam_edges(Seam *seam, const Automaton *left, uint32_t state) {
    const Edge *edges = automaton_edges(left, state);
    const uint32_t pile = column_take(seam->left, edges->take)->from;
    if (((const SeamPile *)seam->piles.data)[pile].facing != seam->facing) {
        seam_find_ranges(seam, pile);
    }
    return edges;
}

static inline SeamRange seam_range(const Seam *seam, uint32_t left_take) {
    return ((const SeamRange *)seam->ranges.data)[left_take];
}

static inline uint32_t seam_mate(const Seam *seam, uint32_t index) {
    return ((const uint16_t *)seam->mates.data)[index];
}

#endif
