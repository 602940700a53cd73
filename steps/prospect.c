#include "steps/prospect.h"

void prospect_aim(Prospect *prospect, const Field *parent, Group group) {
    prospect->parent = parent;
    prospect->group = group;
    prospect->has_child = false;
    prospect->has_groups = false;
    prospect->has_spread = false;
}

const Field *prospect_child(Prospect *prospect) {
    if (!prospect->has_child) {
        field_copy(prospect->child, prospect->parent);
        rules_play(prospect->rules, prospect->child, prospect->flood, prospect->group.move);
        prospect->has_child = true;
    }
    return prospect->child;
}

uint32_t prospect_groups(Prospect *prospect) {
    if (!prospect->has_groups) {
        prospect->group_count = field_groups(prospect_child(prospect), prospect->flood,
                                             prospect->rules->min_group, prospect->groups);
        prospect->has_groups = true;
    }
    return prospect->group_count;
}

Spread prospect_spread(Prospect *prospect) {
    if (!prospect->has_spread) {
        prospect->spread = spread_of_colors(prospect_child(prospect));
        prospect->has_spread = true;
    }
    return prospect->spread;
}
