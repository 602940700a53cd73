/* Which of a layer's states are worth expanding. Most states can no longer play all events. The
 * best sign that one can is that it looks like the incumbent, which does. That is worth about 60
 * points a board in the shortest runs.
 *
 * To add a term, give its weight a row in search/parameters.h and add it to a function here. If it
 * needs another set of blocks, add that to BandMask and fill it in guide.c. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_RANK_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_RANK_INC_H

#include "base/numbers.h"
#include "search/anneal/band/view.inc.h"

/* 1 if the band's outer column on this side, and the side itself, are as they are at one moment of
 * the incumbent. */
VEC_INLINE int32_t edge_fits(const Puzzle *puzzle, const BandState *state, Side side) {
    const uint64_t blocks = bits_column(state->blocks, band_outer_column(puzzle->band, side));
    const ColumnTimes *known = &puzzle->intervals[side][word_count(blocks)];
    const Times times = known->times & -(Times)(known->blocks == blocks);
    return (times & next_event(puzzle, state->path, side)->times) != 0;
}

VEC_INLINE int32_t count_of(Bits bits) {
    return (int32_t)bits_count(bits);
}

/* What can be told without gravity.
 *
 * Layers mix states at different places in the timelines, hence a bias for the events to come
 * (worth 3% on 40x40x20 at 0.1 s). The two large groups count at the size that they can still
 * reach, since a block spent on a small group is lost to them (1.6% on 15x15x5). A block that is
 * gone although the incumbent gives it to a later event will probably make that fail (17% on
 * 20x20x10). */
VEC_INLINE int32_t rank_blocks(const Puzzle *puzzle, PuzzleKind kind, const BandState *state) {
    const Band *band = puzzle->band;
    const Parameters *weights = band->parameters;
    const Event *left = next_event(puzzle, state->path, SIDE_LEFT);
    const Event *right = next_event(puzzle, state->path, SIDE_RIGHT);
    int32_t rank = left->bias + right->bias;
    UNROLLED for (uint32_t i = 0; i < BAND_GATHERED; i++) {
        const uint32_t joining =
            puzzle_weigh(puzzle, kind, state->blocks & puzzle->masks[MASK_JOINING + i]);
        rank += band->values.group[joining + left->to_come[i] + right->to_come[i]];
    }
    const int32_t stolen = count_of(~state->blocks & (left->future | right->future));
    const int32_t edges =
        edge_fits(puzzle, state, SIDE_LEFT) + edge_fits(puzzle, state, SIDE_RIGHT);
    return rank +
           BAND_POINT * (weights->anneal_rank_edge * edges - weights->anneal_rank_stolen * stolen);
}

/* How easily the blocks that join no large group will go. It needs gravity, so only a shortlist
 * gets it; choosing again by it is worth 3% on 40x40x20 at 0.1 s. */
VEC_INLINE int32_t rank_cells(const Puzzle *puzzle, const View *view) {
    const Parameters *weights = puzzle->band->parameters;
    const Bits spare = gravity_to_cells(&view->gravity, puzzle->masks[MASK_SPARE]);
    const Bits second = gravity_to_cells(&view->gravity, puzzle->masks[MASK_SECOND]);
    const Bits alone =
        ~(view->up | view->up << 1 | view->across | bits_right(view->across) | view_touching(view));
    return BAND_POINT * (weights->anneal_rank_pair *
                             (count_of(spare & view->up) + count_of(spare & view->across)) -
                         weights->anneal_rank_lone * count_of(spare & alone) -
                         weights->anneal_rank_lone_second * count_of(second & alone));
}

#endif
