/* Fits knobs to the final scores of generated boards, by simultaneous perturbation (SPSA). Each
 * round moves all knobs at random. It plays one board with that change and with its opposite, on a
 * thread each, and then shifts the knobs toward the winner. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "game/generate.h"
#include "search/solver.h"
#include "search/strategy.h"
#include "tools/spsa/knobs.h"

enum { MOST_SHAPES = 32, REPORTS = 5 };

#define MOST_SURPRISE 2.0 /* in deviations: a collapse counts for no more than a clear loss */
#define SPREAD_MEMORY 0.95

typedef struct {
    uint32_t sizes[3]; /* width, height and colors */
    bool is_picture, is_cleared;
    double squares, weight; /* of recent differences between the two scores */
} BoardShape;

typedef struct {
    Settings settings;
    double seconds;
    BoardShape shapes[MOST_SHAPES];
    uint32_t shape_count;
    Knobs knobs;
    Rng rng;
} Fit;

static void fail(const char *what, const char *word) {
    fprintf(stderr, "spsa: %s%s\n", what, word);
    exit(2);
}

static void read_shapes(Fit *fit, char *text) {
    for (bool has_more = true; has_more && fit->shape_count < MOST_SHAPES;
         has_more = *text++ == ',') {
        BoardShape *shape = &fit->shapes[fit->shape_count++];
        for (size_t i = 0; i < COUNT_OF(shape->sizes); i++) {
            const unsigned long size = strtoul(text + (i > 0 && *text == 'x'), &text, 10);
            if (size < 1 || size > (i < 2 ? FIELD_MAX_SIDE : FIELD_MAX_COLORS)) {
                fail("a shape is WIDTHxHEIGHTxCOLORS, then p for pictures, then c to clear them",
                     "");
            }
            shape->sizes[i] = (uint32_t)size;
        }
        shape->is_picture = *text == 'p';
        text += shape->is_picture;
        shape->is_cleared = *text == 'c';
        text += shape->is_cleared;
    }
}

/* The first tuning's score less the second's, as a part of the larger. */
static double play_pair(Fit *fit, const BoardShape *shape, const Tuning tunings[2]) {
    Field field;
    if (!(shape->is_picture ? generate_picture : generate_field)(
            &field, shape->sizes[0], shape->sizes[1], shape->sizes[2], rng_next(&fit->rng))) {
        fail("out of memory", "");
    }
    const Objective objective = shape->is_cleared ? OBJECTIVE_BLOCKS : OBJECTIVE_SCORE;
    const Task task = {&field, rules_presets[0].rules, {objective, GOAL_NO_MOVE_LIMIT, false}};
    Settings settings = fit->settings;
    Solver *solvers[2];
    double scores[2];
    Error error;
    settings.seed = rng_next(&fit->rng);
    for (size_t i = 0; i < 2; i++) {
        settings.parameters = tunings[i].parameters;
        settings.trait_shifts = tunings[i].shifts;
        settings.sweep_styles = tunings[i].styles;
        settings.deadline = clock_system() + (int64_t)(fit->seconds * (double)CLOCK_SECOND);
        if ((solvers[i] = solver_start(&task, &settings, NULL, NULL, &error)) == NULL) {
            fail(error.message, "");
        }
    }
    for (size_t i = 0; i < 2; i++) {
        solver_wait(solvers[i], CLOCK_NEVER);
        const Outcome outcome = solver_progress(solvers[i]).outcome;
        scores[i] = shape->is_cleared ? -(double)outcome.left : (double)outcome.score;
        solver_free(solvers[i]);
    }
    field_free(&field);
    return (scores[0] - scores[1]) / MAX(MAX(fabs(scores[0]), fabs(scores[1])), 1);
}

static void play_round(Fit *fit, BoardShape *shape, double rate) {
    Knobs *knobs = &fit->knobs;
    int8_t directions[KNOBS_MOST];
    for (uint32_t i = 0; i < KNOBS_MOST; i++) {
        directions[i] = (int8_t)(rng_below(&fit->rng, 2) != 0 ? 1 : -1);
    }
    const Rng rounding = {rng_next(&fit->rng)};
    const Tuning tunings[2] = {knobs_try(knobs, directions, 1, rounding),
                               knobs_try(knobs, directions, -1, rounding)};
    const double lead = play_pair(fit, shape, tunings);
    shape->squares = shape->squares * SPREAD_MEMORY + lead * lead;
    shape->weight = shape->weight * SPREAD_MEMORY + 1;
    const double surprise = lead != 0 ? lead / sqrt(shape->squares / shape->weight) : 0;
    for (uint32_t i = 0; i < knobs->count; i++) {
        Knob *knob = &knobs->all[i];
        const double value = knob->value + rate * CLAMP(surprise, -MOST_SURPRISE, MOST_SURPRISE) *
                                               directions[i] * knob->delta;
        knob->value = CLAMP(value, knob->least, knob->most);
    }
}

int main(int count, char **words) {
    static Fit fit;
    Error error;
    if (count < 7) {
        fail("usage: spsa STRATEGY SHAPE,... SECONDS ROUNDS RATE PATTERN[=VALUE][:DELTA]...", "");
    }
    fit.settings = solver_defaults(1, UINT64_MAX);
    if (!strategy_parse(words[1], &fit.settings, &error)) {
        fail(error.message, "");
    }
    read_shapes(&fit, words[2]);
    fit.seconds = strtod(words[3], NULL);
    const uint64_t rounds = strtoull(words[4], NULL, 10);
    const double rate = strtod(words[5], NULL);
    fit.rng.state = rng_mix((uint64_t)clock_system());
    knobs_init(&fit.knobs);
    for (int i = 6; i < count; i++) {
        if (!knobs_choose(&fit.knobs, words[i])) {
            fail("no knob matches ", words[i]);
        }
    }
    for (uint64_t round = 1; round <= rounds; round++) {
        /* The rate falls to a fifth, so that the knobs settle. */
        play_round(&fit, &fit.shapes[round % fit.shape_count],
                   rate * (1 - 0.8 * (double)round / (double)rounds));
        if (round * REPORTS % rounds < REPORTS) {
            knobs_print(&fit.knobs);
        }
    }
    return 0;
}
