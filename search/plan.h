/* Which colors a beam means to gather. */
#ifndef SAMEBOT_SEARCH_PLAN_H
#define SAMEBOT_SEARCH_PLAN_H

#include "base/rng.h"
#include "field.h"

/* The two colors are favored for the evaluation's two roles, until they are largely spent. Color
 * 0 leaves a role to whichever color has the most blocks. */
typedef struct {
    uint8_t saved, second;
} Plan;

enum { PLAN_SAVED_LUCK = 30, PLAN_SECOND_LUCK = 80 }; /* the beam's, also in training */

/* A plan at random. For each role, every color's count is raised by less than that luck, in
 * percent, and the commonest color gets it. */
Plan plan_draw(const Field *field, Rng *rng, uint32_t saved_luck, uint32_t second_luck);

#endif
