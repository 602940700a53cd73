#include "search/anneal/scoring.h"

#include <math.h>

#include "base/numbers.h"
#include "game/playout.h"

/* The most that each of a line's three kinds of value may come to. */
enum { SCORING_MOST = BAND_MAX_GAIN / 4 };

size_t scoring_bytes(const Field *field) {
    return (field->blocks + (size_t)1) * (sizeof(int64_t) + 3 * sizeof(int32_t));
}

static double increment_of(const Poly *poly, uint32_t n) {
    return fabs((double)(poly_at(poly, n) - poly_at(poly, n - 1)));
}

/* Units for each point of the score. `points` is what a block of the second color adds. */
static double scoring_scale(const Rules *rules, const Field *field, int32_t points) {
    const uint32_t first = MAX(field_commonest_count(field), 1);
    const uint32_t second = MAX(field_second_count(field), 1);
    double step = 0;
    double per_block = 1;
    for (uint32_t n = 1; n <= first; n++) {
        per_block = MAX(per_block, fabs((double)rules_group(rules, n)) / n);
        step = n <= second ? MAX(step, increment_of(&rules->group_score, n)) : step;
    }
    /* Where small groups or the last few blocks decide, they set the scale. */
    const uint32_t few = MIN(rules->min_group, first);
    step = MAX(step, fabs((double)rules_group(rules, few)));
    step = MAX(step, increment_of(&rules->color_penalty, few) +
                         increment_of(&rules->leftover_penalty, few));
    return MIN(points * BAND_POINT / MAX(step, 1), SCORING_MOST / (per_block * field->blocks));
}

static int32_t scaled(int64_t score, double scale, int32_t most) {
    return (int32_t)CLAMP((double)score * scale, -most, most);
}

Scoring scoring_make(const Task *task, const Parameters *parameters, Phase phase, void *memory) {
    const Rules *rules = &task->rules;
    const uint32_t blocks = task->field->blocks;
    const bool counts_moves = phase == PHASE_SCORING && task->goal.objective == OBJECTIVE_MOVES;
    /* Among games of as many moves the score still ranks, but only just. */
    const int32_t weight = counts_moves ? 1 : parameters->anneal_scale;
    const double scale = scoring_scale(rules, task->field, phase == PHASE_SCORING ? weight : 0);
    const int32_t move_cost = counts_moves ? MIN(parameters->anneal_move_cost * BAND_POINT,
                                                 SCORING_MOST / (int32_t)blocks)
                                           : 0;
    int64_t *scores = memory;
    int32_t *group = (int32_t *)(scores + blocks + 1);
    int32_t *color_left = group + blocks + 1;
    int32_t *blocks_left = color_left + blocks + 1;
    const uint32_t largest = field_commonest_count(task->field);
    const int32_t bonus = scaled(rules->clear_bonus, scale, SCORING_MOST);
    const int32_t cliff =
        goal_guide(&task->goal) != OBJECTIVE_SCORE ? MAX(bonus, 4000 * BAND_POINT) : bonus;
    /* The rules have only a cliff at the empty board, so this adds a slope that leads there.
     * It is worth 7% on 200x6x5 at 0.1 s. */
    const int64_t slope = phase == PHASE_CLEARING
                              ? parameters->anneal_clearing_slope * BAND_POINT
                              : parameters->anneal_leftover * BAND_POINT +
                                    (int64_t)MAX(cliff, 0) * parameters->anneal_bonus_slope / 1000;
    for (uint32_t n = 0; n <= blocks; n++) {
        scores[n] = n >= rules->min_group && n <= largest ? rules_group(rules, n) : 0;
        group[n] = scaled(scores[n], scale, SCORING_MOST) - (n >= rules->min_group ? move_cost : 0);
        const int64_t penalty = n > 0 && n <= largest ? poly_at(&rules->color_penalty, n) : 0;
        color_left[n] = -scaled(penalty, scale, SCORING_MOST / (int32_t)task->field->colors);
        blocks_left[n] = scaled(rules_leftover(rules, n), scale, SCORING_MOST) -
                         (int32_t)MIN(MIN(slope, 400 * BAND_POINT) * n, SCORING_MOST);
    }
    blocks_left[0] = cliff / 100 * parameters->anneal_clearing +
                     scaled(rules_end_bonus(rules, 0), scale, SCORING_MOST / 2);
    return (Scoring){task,
                     phase,
                     planes_for(task->field->colors),
                     task->goal.max_moves < task_longest_game(task),
                     {group, color_left, blocks_left, rules->min_group},
                     scores};
}

int32_t scoring_ending(const Scoring *scoring, const uint32_t *left) {
    int32_t value = scoring->values.blocks_left[left[0]];
    for (uint32_t color = 1; color <= scoring->task->field->colors; color++) {
        value += scoring->values.color_left[left[color]];
    }
    return value;
}
