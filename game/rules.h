/* The rules as data. */
#ifndef SAMEBOT_GAME_RULES_H
#define SAMEBOT_GAME_RULES_H

#include "base/error.h"
#include "field.h"

enum { POLY_MAX_DEGREE = 8 };

/* Under rules that rules_check accepts, no score, bound or partial sum is larger in size. */
#define RULES_MAX_SCORE (INT64_C(1) << 61)

typedef struct {
    int64_t terms[POLY_MAX_DEGREE + 1]; /* the coefficient of n^i */
} Poly;

typedef struct {
    Poly group_score;
    Poly leftover_penalty; /* a penalty for ending with n > 0 blocks left */
    Poly color_penalty;    /* a penalty for each color that has n > 0 blocks left */
    int64_t clear_bonus;
    uint32_t min_group;
    /* A bonus for ending with n blocks left, including n = 0. A negative value counts as 0. */
    Poly end_bonus;
    Closing closing;
} Rules;

typedef struct {
    const char *name;
    Rules rules;
} Preset;

/* The first is the default; a row with no name ends the table. */
extern const Preset rules_presets[];

const Preset *rules_preset(const char *name); /* NULL if there is none */

extern const char *const rules_closing_names[]; /* by Closing, then NULL */

bool rules_equal(const Rules *a, const Rules *b);

/* Whether they are Former's, under which a cleared board scores minus its clicks. */
bool rules_count_clicks(const Rules *rules);

/* field_play under these rules. */
static inline uint32_t rules_play(const Rules *rules, Field *field, Flood *flood, Move move) {
    return field_play(field, flood, move, rules->min_group, rules->closing);
}

int64_t poly_at(const Poly *poly, uint32_t n);
bool poly_is_zero(const Poly *poly);

static inline int64_t rules_group(const Rules *rules, uint32_t size) {
    return poly_at(&rules->group_score, size);
}

int64_t rules_end_bonus(const Rules *rules, uint32_t left);

/* What a game gains by stopping with so many blocks, whatever their colors. */
int64_t rules_leftover(const Rules *rules, uint32_t left);

/* What it gains in all by stopping with counts[1..colors] blocks. */
int64_t rules_ending(const Rules *rules, const uint32_t *counts, uint32_t colors);

/* Refuses rules whose scores could overflow on this board. */
bool rules_check(const Rules *rules, const Field *field, Error *error);

#endif
