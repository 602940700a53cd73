/* Rough forecasts of a board, and the patterns counted on each. Include a vec_*.h first.
 *
 * A "step" removes every group of the other colors at once, and a "take" every block of the saved
 * one. No game goes quite like that, but it shows which blocks will be stranded. Columns do not
 * close, so that a forecast depends only on the columns nearby. */
#include "kernels/features.h"

/* Each one comes after its source. */
typedef enum {
    OUTLOOK_NOW,
    OUTLOOK_SETTLED, /* only the saved and second colors */
    OUTLOOK_STEP,
    OUTLOOK_TAKE,
    OUTLOOK_STEP_STEP,
    OUTLOOK_STEP_TAKE,
    OUTLOOK_TAKE_STEP, /* this step spares the second color */
    OUTLOOK_LAST = OUTLOOK_TAKE_STEP,
} Outlook;

enum { OUTLOOK_REACH = 3 }; /* how many columns away a move can change a pattern */

_Static_assert(OUTLOOK_LAST + 1 == KERNEL_OUTLOOKS, "a scan has room for each outlook");

VEC_INLINE Outlook outlook_source(Outlook outlook) {
    return outlook <= OUTLOOK_TAKE        ? OUTLOOK_NOW
           : outlook == OUTLOOK_TAKE_STEP ? OUTLOOK_TAKE
                                          : OUTLOOK_STEP;
}

/* The blocks of its source that are left in an outlook. */
VEC_INLINE Vec outlook_kept(Outlook outlook, const Slice *source, const Marks *m) {
    switch (outlook) {
    case OUTLOOK_SETTLED:
        return source->saved | source->second;
    case OUTLOOK_TAKE:
    case OUTLOOK_STEP_TAKE:
        return m->other;
    case OUTLOOK_TAKE_STEP:
        return m->lone | source->second;
    default:
        return m->lone | source->saved;
    }
}

VEC_INLINE Vec lone_aslant_too(const Window *w, const Marks *m, uint32_t planes) {
    return m->lone & ~(same_aslant(w, planes, 1) | same_aslant(w, planes, -1));
}

VEC_INLINE Vec *settled_patterns(const Window *w, Vec *out) {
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

VEC_INLINE Vec *step_patterns(const Window *w, const Marks *m, uint32_t planes, Vec *out) {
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

VEC_INLINE Vec *take_patterns(const Window *w, const Marks *m, uint32_t planes, Vec *out) {
    *out++ = m->lone & m->rest;
    *out++ = m->lone & w->here.second;
    *out++ = lone_aslant_too(w, m, planes);
    *out++ = m->lone & m->lowest;
    *out++ = m->same_above & m->rest;
    *out++ = m->same_right & m->rest;
    *out++ = m->same_right & w->here.second;
    return out;
}

VEC_INLINE Vec *step_step_patterns(const Window *w, const Marks *m, Vec *out) {
    *out++ = m->lone;
    *out++ = m->same_above & m->other;
    *out++ = m->same_right & m->other;
    *out++ = m->same_right & w->here.saved;
    *out++ = loose_runs(w->left.saved, w->here.saved, w->right.saved);
    return cohesion_patterns(w, out);
}

VEC_INLINE Vec *step_take_patterns(const Marks *m, Vec *out) {
    *out++ = m->lone;
    *out++ = m->same_above;
    *out++ = m->same_right;
    return out;
}

VEC_INLINE Vec *take_step_patterns(const Window *w, const Marks *m, Vec *out) {
    *out++ = m->lone & m->rest;
    *out++ = m->lone & w->here.second;
    *out++ = m->same_above & w->here.second;
    *out++ = m->same_right & w->here.second;
    return out;
}

/* Writes an outlook's patterns from `out` on, and returns their end. */
VEC_INLINE Vec *outlook_patterns(Outlook outlook, const Window *w, const Marks *m, uint32_t planes,
                                 uint32_t colors, Roles roles, Vec *out) {
    switch (outlook) {
    case OUTLOOK_NOW:
        return present_patterns(w, m, planes, colors, roles, out);
    case OUTLOOK_SETTLED:
        return settled_patterns(w, out);
    case OUTLOOK_STEP:
        return step_patterns(w, m, planes, out);
    case OUTLOOK_TAKE:
        return take_patterns(w, m, planes, out);
    case OUTLOOK_STEP_STEP:
        return step_step_patterns(w, m, out);
    case OUTLOOK_STEP_TAKE:
        return step_take_patterns(m, out);
    default:
        return take_step_patterns(w, m, out);
    }
}
