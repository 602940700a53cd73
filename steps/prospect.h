/* A move as the steps see it. What it leaves is worked out when first asked for, so that several
 * steps judge one move for the price of one child. */
#ifndef SAMEBOT_STEPS_PROSPECT_H
#define SAMEBOT_STEPS_PROSPECT_H

#include "game/rules.h"
#include "steps/spread.h"

typedef struct {
    /* The caller sets these once, for any number of moves. `groups` must be as long as field_groups
     * needs. */
    const Rules *rules;
    Flood *flood;
    Field *child;
    Group *groups;

    const Field *parent;
    Group group;
    bool has_child, has_groups, has_spread;
    uint32_t group_count;
    Spread spread;
} Prospect;

/* Turns to another move. */
void prospect_aim(Prospect *prospect, const Field *parent, Group group);

const Field *prospect_child(Prospect *prospect);
uint32_t prospect_groups(Prospect *prospect); /* lists the child's moves in `groups` */
Spread prospect_spread(Prospect *prospect);

#endif
