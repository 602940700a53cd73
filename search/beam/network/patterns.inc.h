/* The patterns that the network counts, as masks of cells.
 *
 * Each depends only on a column and the two beside it, so a move changes the counts only around
 * the columns that it touches. "Other" is every color but the saved one, "rest" is that less the
 * second color, and a "lone" block is an other with no neighbor of its color. Any change here needs
 * new weights.
 *
 * With a family's inputs replaced by a share of the blocks, `auto` loses 4% for the column
 * patterns, 3% for the outline and 2% for the partners; the others were below the noise of 1%
 * (15x15x5, 0.1 s). */
#ifndef SAMEBOT_SEARCH_BEAM_NETWORK_PATTERNS_INC_H
#define SAMEBOT_SEARCH_BEAM_NETWORK_PATTERNS_INC_H

#include "search/beam/network/color_counts.h"
#include "search/beam/packed/planes.inc.h"

/* The masks at these places are empty only if no two blocks of a color touch. */
enum { PATTERN_PAIRS = 6 };

/* A vector of columns, with the masks that derive from its planes. */
typedef struct {
    Vec planes[KERNEL_MAX_PLANES];
    Vec blocks, saved, second;
} Slice;

VEC_INLINE void slice_derive(Slice *slice, uint32_t planes, Roles roles) {
    slice->blocks = planes_blocks(slice->planes, planes);
    slice->saved = ~planes_without(slice->planes, planes, roles.saved);
    slice->second = slice->blocks & ~planes_without(slice->planes, planes, roles.second);
}

typedef struct {
    Slice left, here, right;
} Neighborhood;

typedef union {
    Vec masks[NETWORK_PATTERNS];
    uint64_t words[NETWORK_PATTERNS][VEC_WORDS];
} Patterns;

/* What several families of patterns need. */
typedef struct {
    Vec other, rest, lone;
    Vec same_above, same_right, same_beside;
    Vec removable; /* others in a group */
    Vec pinned;    /* nothing removable lies below */
    Vec lowest;    /* the lowest other of a column, which falls only when the saved color goes */
} Marks;

/* The blocks whose color is also `rows` higher (or lower) in a column beside theirs. */
VEC_INLINE Vec same_aslant(const Neighborhood *w, uint32_t planes, int rows) {
    const Vec same = ~(planes_differ(w->here.planes, w->left.planes, planes, rows) &
                       planes_differ(w->here.planes, w->right.planes, planes, rows));
    return rows > 0 ? vec_down(same, rows) : vec_up(same, -rows);
}

VEC_INLINE Vec same_higher(const Slice *here, uint32_t planes, int rows) {
    return here->blocks & ~planes_differ(here->planes, here->planes, planes, -rows);
}

VEC_INLINE Marks mark_blocks(const Neighborhood *w, uint32_t planes) {
    const Slice *here = &w->here;
    Marks m;
    m.other = here->blocks & ~here->saved;
    m.rest = m.other & ~here->second;
    m.same_above = same_higher(here, planes, 1);
    m.same_right = here->blocks & ~planes_differ(here->planes, w->right.planes, planes, 0);
    m.same_beside =
        m.same_right | (here->blocks & ~planes_differ(here->planes, w->left.planes, planes, 0));
    m.lone = m.other & ~(m.same_above | vec_up(m.same_above, 1) | m.same_beside);
    m.removable = m.other & ~m.lone;
    m.pinned = vec_below_all(m.removable);
    m.lowest = m.other & ~vec_less_one(m.other);
    return m;
}

/* One cell for each column that holds a block and none of `cells`. */
VEC_INLINE Vec columns_without(Vec cells, Vec blocks) {
    return vec_where_zero(cells) & blocks & vec_fill(1);
}

VEC_INLINE Vec *pair_patterns(const Neighborhood *w, const Marks *m, Vec *out) {
    *out++ = m->same_above & m->rest;
    *out++ = m->same_right & m->rest;
    *out++ = m->same_above & w->here.second;
    *out++ = m->same_right & w->here.second;
    *out++ = m->same_above & w->here.saved;
    *out++ = m->same_right & w->here.saved;
    const Vec squares = m->same_above & m->same_right & vec_down(m->same_right, 1);
    *out++ = squares & m->other;
    *out++ = squares & w->here.saved;
    return out;
}

/* How near a lone block is to a partner. */
VEC_INLINE Vec *partner_patterns(const Neighborhood *w, const Marks *m, uint32_t planes, Vec *out) {
    const Vec two_above = same_higher(&w->here, planes, 2) & m->other & ~m->same_above;
    const Vec three_above = same_higher(&w->here, planes, 3) & m->other & ~m->same_above;
    const Vec step_up = same_aslant(w, planes, 1);
    const Vec step_down = same_aslant(w, planes, -1);
    const Vec two_steps = same_aslant(w, planes, 2) | same_aslant(w, planes, -2);
    const Vec over_one = two_above & vec_down(m->other, 1);
    const Vec over_two = three_above & ~two_above & vec_down(m->other, 1) & vec_down(m->other, 2);
    const Vec far = m->lone & ~(step_up | step_down | over_one | vec_up(over_one, 2));
    const Vec farther = far & ~(two_steps | over_two | vec_up(over_two, 3));
    *out++ = m->lone & m->rest;
    *out++ = m->lone & w->here.second;
    *out++ = m->lone & step_up;
    *out++ = m->lone & step_down & ~m->pinned;
    *out++ = far;
    *out++ = farther & m->rest;
    *out++ = over_one & vec_down(m->removable, 1);
    return out;
}

/* What hems a lone block in. */
VEC_INLINE Vec *place_patterns(const Neighborhood *w, const Marks *m, Vec *out) {
    const Vec beside = w->left.blocks | w->right.blocks;
    const Vec other_beside =
        (w->left.blocks & ~w->left.saved) | (w->right.blocks & ~w->right.saved);
    *out++ = m->lone & vec_up(w->here.saved, 1);
    *out++ = m->lone & ~(vec_down(m->other, 1) | vec_up(m->other, 1));
    *out++ = m->lone & ~other_beside;
    *out++ = m->lone & ~beside;
    *out++ = m->lone & vec_fill(0x01);
    *out++ = m->lone & vec_fill(0x3F);
    *out++ = m->lone & ~vec_down(w->here.blocks, 1);
    *out++ = m->lone & m->pinned;
    return out;
}

/* Where a color occurs in a column and the two beside it, at any distance. */
VEC_INLINE Vec *column_patterns(const Neighborhood *w, const Marks *m, uint32_t planes,
                                uint32_t colors, Roles roles, Vec *out) {
    const Vec none = vec_fill(0);
    Vec firsts = none, only = none, followers = none, reached = none, under_all = none;
    Vec unmatched = none;
    for (uint32_t i = 1; i < colors; i++) {
        const uint32_t color = i + (i >= roles.saved);
        const Vec cells = ~planes_without(w->here.planes, planes, color);
        const Vec beside = ~(planes_without(w->left.planes, planes, color) &
                             planes_without(w->right.planes, planes, color));
        const Vec later = cells & vec_less_one(cells);
        firsts |= cells ^ later;
        only |= cells & vec_where_zero(later);
        /* A carry runs up from each block as far as the next saved one. */
        followers |= cells & vec_add(m->other, cells);
        unmatched |= cells & vec_where_zero(beside);
        reached |= cells & vec_smear_down(beside);
        under_all |= cells & vec_below_all(beside);
    }
    const Vec must_fall = m->lone & ~reached;
    *out++ = firsts;
    *out++ = followers;
    *out++ = m->lone & unmatched;
    *out++ = only & unmatched & m->rest;
    *out++ = only & unmatched & w->here.second;
    *out++ = must_fall & m->pinned;
    *out++ = must_fall & m->lowest & only;
    *out++ = m->lone & under_all;
    return out;
}

/* The tops of a color's runs that touch none of it in the columns beside. */
VEC_INLINE Vec loose_runs(Vec left, Vec here, Vec right) {
    const Vec touching = here & (left | right);
    return here & ~touching & vec_add(here, touching) & ~vec_down(here, 1);
}

/* How the saved color hangs together: its single blocks, and its breaks between columns. */
VEC_INLINE Vec *cohesion_patterns(const Neighborhood *w, Vec *out) {
    const Vec saved = w->here.saved;
    *out++ = saved & ~(w->left.saved | w->right.saved | vec_up(saved, 1) | vec_down(saved, 1));
    *out++ = columns_without(saved & w->right.saved, w->right.blocks);
    return out;
}

VEC_INLINE Vec *role_patterns(const Neighborhood *w, const Marks *m, Vec *out) {
    const Slice *here = &w->here;
    const Vec buried = vec_smear_down(here->saved);
    const Vec beneath = vec_below_all(here->saved) & buried;
    *out++ = loose_runs(w->left.saved, here->saved, w->right.saved);
    out = cohesion_patterns(w, out);
    *out++ = columns_without(here->saved, here->blocks);
    *out++ = buried & m->rest;
    *out++ = buried & here->second;
    *out++ = beneath & m->rest;
    return out;
}

VEC_INLINE Vec *outline_patterns(const Neighborhood *w, const Marks *m, Vec *out) {
    const Vec blocks = w->here.blocks;
    *out++ = blocks ^ w->right.blocks;
    *out++ = blocks & vec_fill(0x01);
    *out++ = blocks & vec_fill(0x0F);
    *out++ = blocks & vec_fill(0xFF);
    *out++ = columns_without(m->removable, blocks);
    *out++ = columns_without(m->other, blocks);
    return out;
}

VEC_INLINE Vec *present_patterns(const Neighborhood *w, const Marks *m, uint32_t planes,
                                 uint32_t colors, Roles roles, Vec *out) {
    out = pair_patterns(w, m, out);
    out = partner_patterns(w, m, planes, out);
    out = place_patterns(w, m, out);
    out = column_patterns(w, m, planes, colors, roles, out);
    out = role_patterns(w, m, out);
    return outline_patterns(w, m, out);
}

/* The last step of every `evaluate`, once the inputs are filled in. */
VEC_INLINE void children_score(const Features *features, Child *children, uint32_t count) {
    int32_t outputs[KERNEL_BATCH];
#ifdef VEC_SIMD
    network_run_simd(features->network, features->inputs, count, outputs);
#else
    network_run_portable(features->network, &features->rows, features->inputs, count, outputs);
#endif
    for (uint32_t i = 0; i < count; i++) {
        int32_t pairs = 0;
        UNROLLED for (size_t pattern = 0; pattern < PATTERN_PAIRS; pattern++) {
            pairs |= features->inputs[i].values[pattern];
        }
        children[i].value = outputs[i];
        children[i].pairless = pairs == 0;
    }
}

#endif
