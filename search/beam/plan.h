/* Which colors a beam means to gather. */
#ifndef SAMEBOT_SEARCH_BEAM_PLAN_H
#define SAMEBOT_SEARCH_BEAM_PLAN_H

#include "base/rng.h"
#include "field.h"

/* The two colors are favored for the evaluation's two roles, until they are largely spent. Color
 * 0 leaves a role to whichever color has the most blocks. */
typedef struct {
    uint8_t saved, second;
} Plan;

/* A plan at random, in which commoner colors are likelier. */
Plan plan_draw(const Field *field, Rng *rng);

void plan_apply(Plan plan, uint8_t priority[FIELD_MAX_COLORS + 1]);

#endif
