/* Look-ahead features: rough forecasts of a board, and the patterns counted on each.
 *
 * A "wave" removes every group of the other colors at once, and a "take" every block of the saved
 * one. No game goes quite like that, but it shows which blocks will be stranded. Columns do not
 * close, so that a forecast depends only on the columns nearby.
 *
 * Measured as in patterns.inc.h, WAVE and WAVE_WAVE are worth 4% each. Together the forecasts take
 * a third of the time, and a network trained without them scored no better for that. */
#ifndef SAMEBOT_SEARCH_BEAM_NETWORK_LOOKAHEAD_INC_H
#define SAMEBOT_SEARCH_BEAM_NETWORK_LOOKAHEAD_INC_H

#include "search/beam/network/patterns.inc.h"

/* Each one comes after its source. */
typedef enum {
    LOOKAHEAD_NOW,
    LOOKAHEAD_SETTLED, /* only the saved and second colors */
    LOOKAHEAD_WAVE,
    LOOKAHEAD_TAKE,
    LOOKAHEAD_WAVE_WAVE,
    LOOKAHEAD_WAVE_TAKE,
    LOOKAHEAD_TAKE_WAVE, /* this wave spares the second color */
    LOOKAHEAD_LAST = LOOKAHEAD_TAKE_WAVE,
} Lookahead;

enum { LOOKAHEAD_REACH = 3 }; /* how many columns away a move can change a pattern */

_Static_assert(LOOKAHEAD_LAST + 1 == LOOKAHEADS, "Features has room for each lookahead");

VEC_INLINE Lookahead lookahead_source(Lookahead lookahead) {
    return lookahead <= LOOKAHEAD_TAKE        ? LOOKAHEAD_NOW
           : lookahead == LOOKAHEAD_TAKE_WAVE ? LOOKAHEAD_TAKE
                                              : LOOKAHEAD_WAVE;
}

/* The blocks of its source that are left in a lookahead. */
VEC_INLINE Vec lookahead_kept(Lookahead lookahead, const Slice *source, const Marks *m) {
    switch (lookahead) {
    case LOOKAHEAD_SETTLED:
        return source->saved | source->second;
    case LOOKAHEAD_TAKE:
    case LOOKAHEAD_WAVE_TAKE:
        return m->other;
    case LOOKAHEAD_TAKE_WAVE:
        return m->lone | source->second;
    default:
        return m->lone | source->saved;
    }
}

VEC_INLINE Vec lone_aslant_too(const Neighborhood *w, const Marks *m, uint32_t planes) {
    return m->lone & ~(same_aslant(w, planes, 1) | same_aslant(w, planes, -1));
}

VEC_INLINE Vec *settled_patterns(const Neighborhood *w, Vec *out) {
    const Vec saved = w->here.saved;
    const Vec second = w->here.second;
    const Vec saved_across = saved & w->right.saved;
    out = cohesion_patterns(w, out);
    *out++ = loose_runs(w->left.second, second, w->right.second) & ~vec_up(second, 1);
    *out++ = saved & vec_down(saved, 1);
    *out++ = saved_across;
    *out++ = saved_across & vec_down(saved_across, 1);
    *out++ = second & vec_down(second, 1);
    *out++ = second & w->right.second;
    return out;
}

VEC_INLINE Vec *wave_patterns(const Neighborhood *w, const Marks *m, uint32_t planes, Vec *out) {
    *out++ = m->lone & w->here.second;
    *out++ = lone_aslant_too(w, m, planes);
    *out++ = m->lone & m->pinned;
    *out++ = m->lone & m->lowest;
    *out++ = m->same_above & m->other;
    *out++ = m->same_right & m->other;
    *out++ = m->same_above & w->here.saved;
    *out++ = m->same_right & w->here.saved;
    *out++ = w->here.blocks ^ w->right.blocks;
    return cohesion_patterns(w, out);
}

VEC_INLINE Vec *take_patterns(const Neighborhood *w, const Marks *m, uint32_t planes, Vec *out) {
    *out++ = m->lone & m->rest;
    *out++ = m->lone & w->here.second;
    *out++ = lone_aslant_too(w, m, planes);
    *out++ = m->lone & m->lowest;
    *out++ = m->same_above & m->rest;
    *out++ = m->same_right & m->rest;
    *out++ = m->same_right & w->here.second;
    return out;
}

VEC_INLINE Vec *wave_wave_patterns(const Neighborhood *w, const Marks *m, Vec *out) {
    *out++ = m->lone;
    *out++ = m->same_above & m->other;
    *out++ = m->same_right & m->other;
    *out++ = m->same_right & w->here.saved;
    *out++ = loose_runs(w->left.saved, w->here.saved, w->right.saved);
    return cohesion_patterns(w, out);
}

VEC_INLINE Vec *wave_take_patterns(const Marks *m, Vec *out) {
    *out++ = m->lone;
    *out++ = m->same_above;
    *out++ = m->same_right;
    return out;
}

VEC_INLINE Vec *take_wave_patterns(const Neighborhood *w, const Marks *m, Vec *out) {
    *out++ = m->lone & m->rest;
    *out++ = m->lone & w->here.second;
    *out++ = m->same_above & w->here.second;
    *out++ = m->same_right & w->here.second;
    return out;
}

/* Writes a lookahead's patterns from `out` on, and returns their end. */
VEC_INLINE Vec *lookahead_patterns(Lookahead lookahead, const Neighborhood *w, const Marks *m,
                                   uint32_t planes, uint32_t colors, Roles roles, Vec *out) {
    switch (lookahead) {
    case LOOKAHEAD_NOW:
        return present_patterns(w, m, planes, colors, roles, out);
    case LOOKAHEAD_SETTLED:
        return settled_patterns(w, out);
    case LOOKAHEAD_WAVE:
        return wave_patterns(w, m, planes, out);
    case LOOKAHEAD_TAKE:
        return take_patterns(w, m, planes, out);
    case LOOKAHEAD_WAVE_WAVE:
        return wave_wave_patterns(w, m, out);
    case LOOKAHEAD_WAVE_TAKE:
        return wave_take_patterns(m, out);
    default:
        return take_wave_patterns(w, m, out);
    }
}

#endif
