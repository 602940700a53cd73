/* Which moves to try once a beam is full.
 *
 * Most moves are also open in a position's many relatives and do about as well in each, so a hint
 * stands in for their evaluation. And moves far apart commute: trying them all would fill the beam
 * with the same moves in different orders. So a position tries its new moves, its best known one
 * (the pivot), the pivot's rivals for the same columns, and large groups. The rest stay open. */
#include "search/beam/pass_state.h"

enum {
    FOCUS_LARGE_GROUP = 12,
    FOCUS_LARGE_MARGIN = 30 * RANK_POINT,   /* by how much a hint may miss a full layer */
    FOCUS_SMALL_MARGIN = -100 * RANK_POINT, /* a known small move must promise to rank well in it */
};

static bool focus_is_promising(const Expansion *e, const Child *child, const Child *pivot) {
    Pass *pass = e->pass;
    const bool is_large = child->size >= FOCUS_LARGE_GROUP;
    /* A layer that is not yet full will end up about as choosy as this one. The pivot is spared
     * that guess, so that the beam cannot die out. */
    const int32_t floor = pass_layer_of(pass, child)->floor;
    const int64_t expected = (int64_t)e->parent->rank + pass_hint_of(pass, child)->change +
                             (is_large ? FOCUS_LARGE_MARGIN : FOCUS_SMALL_MARGIN);
    return expected >= (is_large || child == pivot ? floor : MAX(floor, pass->cutoff));
}

/* The move whose hint is best. */
static const Child *focus_pivot(Pass *pass, uint32_t count) {
    int64_t best = INT64_MIN;
    for (uint32_t i = 0; i < count; i++) {
        const int64_t change = pass_hint_of(pass, &pass->children[i])->change;
        best = MAX(best, change * 65536 + i);
    }
    return &pass->children[(uint16_t)best];
}

/* The loops keep lists of indexes and avoid branches, which could not be predicted. */
uint32_t expansion_focus(const Expansion *e, uint32_t count) {
    Pass *pass = e->pass;
    const Child *children = pass->children;
    uint16_t unknown[KERNEL_MAX_BLOCKS + 1];
    uint16_t known[KERNEL_MAX_BLOCKS + 1];
    uint32_t unknown_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        unknown[unknown_count] = known[i - unknown_count] = (uint16_t)i;
        unknown_count += !pass_has_hint(pass, &children[i]);
    }
    for (uint32_t i = 0; i < unknown_count; i++) {
        pass->picked[i] = children[unknown[i]];
    }
    expansion_rank(e, pass->picked, unknown_count);
    expansion_add_ranked(e, pass->picked, unknown_count);

    const Child *pivot = focus_pivot(pass, count);
    uint32_t near_count = 0;
    for (uint32_t i = 0; i < count - unknown_count; i++) {
        const Child *child = &children[known[i]];
        known[near_count] = known[i];
        near_count += (child->size >= FOCUS_LARGE_GROUP) | ((uint32_t)child->x - pivot->x <= 1);
    }
    uint32_t promising = 0;
    for (uint32_t i = 0; i < near_count; i++) {
        pass->picked[promising] = children[known[i]];
        promising += focus_is_promising(e, &children[known[i]], pivot);
    }
    expansion_try(e, pass->picked, promising);
    return unknown_count + promising;
}
