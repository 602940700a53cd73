/* Which of a layer's states are worth expanding. Most states can no longer play all events. The
 * best sign that one can is that it looks like the incumbent, which does. That is worth about 60
 * points a board in the shortest runs.
 *
 * To add a term, give its weight a row in search/parameters.h and add it to a function here. If it
 * needs another set of blocks, add that to BandMask and fill it in guide.c. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_RANK_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_RANK_INC_H

#include "search/anneal/band/best_ranks.inc.h"
#include "search/anneal/band/view.inc.h"

/* In the units of a value. They are a copy, so that they can stay in registers. */
typedef struct {
    uint32_t edge, stolen, pair, lone, lone_second;
    uint32_t second;     /* of the shaping */
    uint32_t right_word; /* that holds the band's last column */
    const int32_t *values;
} RankWeights;

VEC_INLINE RankWeights rank_weights(const Puzzle *puzzle) {
    const Band *band = puzzle->band;
    const Parameters *p = band->parameters;
    return (RankWeights){(uint32_t)p->anneal_rank_edge * BAND_POINT,
                         (uint32_t)p->anneal_rank_stolen * BAND_POINT,
                         (uint32_t)p->anneal_rank_pair * BAND_POINT,
                         (uint32_t)p->anneal_rank_lone * BAND_POINT,
                         (uint32_t)p->anneal_rank_lone_second * BAND_POINT,
                         (uint32_t)band->shaping.second,
                         bits_word_of(band->columns - 1),
                         band->values.group};
}

/* What the next events of both sides come to, for four states. */
typedef struct {
    Quad sums;  /* see EVENT_SUMS */
    Quad edges; /* the weight for each outer column that fits */
    Batch future;
} Outlook;

/* An outer column fits if it is as the incumbent has it while that side waits for its next event.
 * Blocks that go during that time may be there or not. */
VEC_INLINE void outlook_add(Outlook *outlook, const Puzzle *puzzle, const RankWeights *weights,
                            const Path *paths, Side side, Quad outer) {
    const uint64_t *events[QUAD];
    Quad words[EVENT_CELLS];
    puzzle_events(puzzle, paths, side, events);
    UNROLLED for (size_t word = 0; word < EVENT_FUTURE + BITS_WORDS; word += 2) {
        quad_gather_pair(events, word, words + word);
    }
    outlook->sums += words[EVENT_SUMS];
    outlook->edges +=
        quad_where_zero((outer & words[EVENT_FIXED]) ^ words[EVENT_KEPT]) & weights->edge;
    EACH_WORD(w) {
        outlook->future[w] |= words[EVENT_FUTURE + w];
    }
}

/* The shaping is paid when it ends. Until then, the rank counts what the second color has run up.
 */
VEC_INLINE Quad rank_shaping(const Puzzle *puzzle, const RankWeights *weights, const Path *paths,
                             const Batch gone) {
    const Quad left = (QUAD_OF(paths) & UINT8_MAX) - puzzle->early[SIDE_LEFT];
    const Quad right = (QUAD_OF(paths) >> 8 & UINT8_MAX) - puzzle->early[SIDE_RIGHT];
    const Quad is_early = (left | right) >> 32;
    return quad_times(batch_count_in(gone, puzzle->masks[MASK_SECOND]) & is_early, weights->second);
}

/* Adds to `rank` what can be told without gravity.
 *
 * Layers mix states at different places in the timelines, hence a bias for the events to come
 * (worth 3% on 40x40x20 at 0.1 s). The two large groups count at the size that they can still
 * reach, since a block spent on a small group is lost to them (1.6% on 15x15x5). A block that is
 * gone although the incumbent gives it to a later event will probably make that fail (17% on
 * 20x20x10). */
VEC_INLINE QuadRanks rank_blocks(const Puzzle *puzzle, const RankWeights *weights,
                                 const Path *paths, const Batch blocks, Quad rank) {
    Outlook outlook = {0};
    Batch gone;
    Quad last = blocks[0];
    EACH_WORD(w) {
        gone[w] = ~blocks[w];
        last = w == weights->right_word ? blocks[w] : last;
    }
    outlook_add(&outlook, puzzle, weights, paths, SIDE_LEFT, blocks[0]);
    outlook_add(&outlook, puzzle, weights, paths, SIDE_RIGHT, last);
    rank += (outlook.sums >> 32) + outlook.edges -
            quad_times(batch_count_in(gone, outlook.future), weights->stolen);
    if (weights->second > 0) {
        rank -= rank_shaping(puzzle, weights, paths, gone);
    }
    const QuadRanks sizes =
        ranks_of(outlook.sums + batch_count_in(blocks, puzzle->masks[MASK_JOINING]) +
                 (batch_count_in(blocks, puzzle->masks[MASK_JOINING + 1]) << 16));
    QuadRanks reach;
    EACH_LANE(lane) {
        reach[lane] =
            weights->values[(uint16_t)sizes[lane]] + weights->values[(uint32_t)sizes[lane] >> 16];
    }
    return ranks_of(rank) + reach;
}

/* How easily the blocks that join no large group will go. It needs gravity, so only a shortlist
 * gets it; choosing again by it is worth 3% on 40x40x20 at 0.1 s. */
VEC_INLINE QuadRanks rank_cells(const RankWeights *weights, const View *view) {
    Batch alone;
    Quad pairs = {0};
    EACH_WORD(w) {
        alone[w] = ~(view->up[w] | view->up[w] << 1 | view->across[w] |
                     batch_right(view->across, w) | view_touching(view, w));
        pairs += quad_count_bytes(view->spare[w] & view->up[w]) +
                 quad_count_bytes(view->spare[w] & view->across[w]);
    }
    return ranks_of(quad_times(quad_sum_bytes(pairs), weights->pair) -
                    quad_times(batch_count_in(alone, view->spare), weights->lone) -
                    quad_times(batch_count_in(alone, view->second), weights->lone_second));
}

#endif
