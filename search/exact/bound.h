/* An outcome that no game from a position can beat, from the count of each color. It holds for
 * any polynomials, minimum group and goal. */
#ifndef SAMEBOT_SEARCH_EXACT_BOUND_H
#define SAMEBOT_SEARCH_EXACT_BOUND_H

#include "search/worker.h"

/* What some blocks can at best come to: those of one color, or summed over a board. */
typedef struct {
    int64_t any;     /* their groups' scores, less the color penalties of those left */
    int64_t cleared; /* their groups' scores if none is left */
    uint32_t blocks;
    uint32_t stuck;  /* blocks of colors too few to make a group */
    uint32_t colors; /* the other colors */
} Potential;

typedef struct {
    Potential color; /* of n blocks of a color */
    int64_t group;   /* the score of a group of n */
    int64_t relief;  /* the most that rules_leftover gives for 1 to n blocks */
} BoundRow;

typedef struct {
    Goal goal;
    Rules rules;
    uint32_t last_row;
    int64_t relief;   /* of all the task's blocks */
    int64_t clearing; /* what it gives for none */
    BoundRow *rows;   /* by n, up to the commonest color's count */
} Bound;

bool bound_open(Bound *bound, Worker *worker); /* false when memory runs out */

Potential bound_potential(const Bound *bound, const uint32_t *counts, uint32_t colors);

/* The potential once a color of `count` blocks has lost a group of `size`. */
static inline Potential bound_remove(const Bound *bound, Potential potential, uint32_t count,
                                     uint32_t size) {
    const Potential *before = &bound->rows[count].color;
    const Potential *after = &bound->rows[count - size].color;
    return (Potential){potential.any - before->any + after->any,
                       potential.cleared - before->cleared + after->cleared,
                       potential.blocks - size, potential.stuck + after->stuck,
                       potential.colors - 1 + after->colors};
}

/* For a position reached in `moves` moves whose groups gave `score`. */
static inline Outcome bound_outcome(const Bound *bound, Potential potential, int64_t score,
                                    uint32_t moves) {
    const uint32_t moves_left = bound->goal.max_moves - moves;
    const int64_t relief =
        potential.blocks <= bound->last_row ? bound->rows[potential.blocks].relief : bound->relief;
    const int64_t uncleared = score + potential.any + relief;
    if (potential.colors > moves_left) {
        const uint32_t unplayed = (potential.colors - moves_left) * bound->rules.min_group;
        return (Outcome){uncleared, potential.stuck + unplayed, bound->goal.max_moves};
    }
    if (potential.stuck > 0) {
        return (Outcome){uncleared, potential.stuck, moves + potential.colors};
    }
    /* Where clearing ranks first, no game that leaves a block comes up to one that does not. */
    const int64_t cleared = score + potential.cleared + bound->clearing;
    const bool must_clear = bound->goal.objective != OBJECTIVE_SCORE || bound->goal.clearing_only ||
                            potential.blocks == 0;
    return (Outcome){must_clear || cleared > uncleared ? cleared : uncleared, 0,
                     moves + potential.colors};
}

#endif
