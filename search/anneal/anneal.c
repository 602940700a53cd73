/* The `anneal` strategy: chains of finished games, each step of which solves a band of columns
 * again with noise on the scores. A round is a stretch of steps on one chain. */
#include "base/numbers.h"
#include "search/anneal/annealer.h"
#include "search/anneal/population.h"
#include "search/anneal/starter.h"
#include "search/strategy.h"

enum {
    ANNEAL_STRIDE = 4,    /* columns from one step's band to the next */
    ANNEAL_TOLERANCE = 6, /* a step may lose this many times the noise */
    ANNEAL_CROSS_NOISE = 2 * SCORING_POINT,
    ANNEAL_SCRIPTS = 3,
};

typedef struct {
    Worker *worker;
    Population *population;
    Annealer *annealer;
    Starter starter;
    Script *script, *mate, *next;
    Move *moves;
    void *memory;
    uint64_t best_version; /* of the shared best, when it was last looked at */
} Anneal;

static void anneal_offer(Anneal *anneal, const Script *script) {
    if (worker_wants(anneal->worker, script->outcome)) {
        population_claim(anneal->population, script->outcome.score);
        recorder_write(&anneal->annealer->recorder, script, anneal->moves);
        worker_offer(anneal->worker, anneal->moves, script->outcome.moves, script->outcome);
    }
}

static void anneal_take_shared_best(Anneal *anneal) {
    Worker *worker = anneal->worker;
    Annealer *annealer = anneal->annealer;
    Outcome best;
    if (worker_best_version(worker) == anneal->best_version) {
        return;
    }
    anneal->best_version = worker_best_version(worker);
    if (worker_best(worker, anneal->moves, &best) &&
        population_claim(anneal->population, best.score)) {
        recorder_read(&annealer->recorder, anneal->next, anneal->moves, best.moves);
        script_add_up(anneal->next, worker_task(worker), &annealer->scoring);
        population_admit(anneal->population, &annealer->scoring.values, anneal->next);
    }
}

/* Goes on to the result if it gains at least `least`. False once the round must end. */
static bool anneal_try(Anneal *anneal, const Script *left, const Script *right, BandChoice choice,
                       int32_t least) {
    Script *next = anneal->next;
    if (annealer_solve(anneal->annealer, left, right, choice, next)) {
        anneal_offer(anneal, next);
        if (next->value - anneal->script->value >= least) {
            anneal->next = anneal->script;
            anneal->script = next;
        }
    }
    return annealer_spend(anneal->annealer);
}

/* Solves a band that holds this column. */
static bool anneal_step(Anneal *anneal, const Stage *stage, uint32_t column) {
    const uint32_t columns = worker_task(anneal->worker)->field->columns;
    Rng *rng = worker_rng(anneal->worker);
    const bool is_wide =
        (int32_t)rng_below(rng, 100) < worker_parameters(anneal->worker)->anneal_wide_bands;
    BandChoice choice = {
        .columns = MIN(is_wide ? 3U : 2U, columns), .width = stage->width, .noise = stage->noise};
    const uint32_t end = column + 1 + rng_below(rng, choice.columns);
    choice.first = CLAMP(end, choice.columns, columns) - choice.columns;
    return anneal_try(anneal, anneal->script, anneal->script, choice,
                      -ANNEAL_TOLERANCE * (int32_t)stage->noise);
}

static bool anneal_cross(Anneal *anneal, const Assignment *assignment) {
    const Parameters *parameters = worker_parameters(anneal->worker);
    const uint32_t columns = worker_task(anneal->worker)->field->columns;
    const uint32_t first = assignment->seam - 1 - rng_below(worker_rng(anneal->worker), 2);
    const BandChoice choice = {.first = CLAMP(first, 1, columns - BAND_MAX_COLUMNS - 1),
                               .columns = BAND_MAX_COLUMNS,
                               .width = assignment->stage.width *
                                        (uint32_t)parameters->anneal_cross_width / 100,
                               .noise = ANNEAL_CROSS_NOISE};
    const bool is_left = assignment->mate_side == SIDE_LEFT;
    return anneal_try(anneal, is_left ? anneal->mate : anneal->script,
                      is_left ? anneal->script : anneal->mate, choice,
                      parameters->anneal_cross_gain * SCORING_POINT);
}

/* The bands stride around the board, so that each meets neighbors that have changed since it was
 * last solved; that is worth 13 points a board at 1 s. A new chain gains so fast that it gets a
 * whole pass before it is judged. */
static void anneal_run_chain(Anneal *anneal, const Assignment *assignment) {
    const uint32_t columns = worker_task(anneal->worker)->field->columns;
    const uint32_t share =
        assignment->is_new ? 100 : (uint32_t)worker_parameters(anneal->worker)->anneal_steps;
    const uint32_t first = rng_below(worker_rng(anneal->worker), columns);
    bool goes_on = assignment->seam == 0 || anneal_cross(anneal, assignment);
    for (uint32_t step = 0; goes_on && step <= columns * share / 100; step++) {
        goes_on = anneal_step(anneal, &assignment->stage, (first + step * ANNEAL_STRIDE) % columns);
    }
}

static void anneal_start_chain(Anneal *anneal, const Assignment *assignment) {
    Annealer *annealer = anneal->annealer;
    const Game *kept = assignment->kept;
    if (kept != NULL) {
        recorder_read(&annealer->recorder, anneal->script, kept->moves, kept->count);
    } else {
        starter_play(&anneal->starter, assignment->number, assignment->stage.start_positions,
                     anneal->script);
    }
    script_add_up(anneal->script, worker_task(anneal->worker), &annealer->scoring);
    anneal_offer(anneal, anneal->script);
}

static bool anneal_round(Worker *worker, void *state) {
    Anneal *anneal = state;
    const BandValues *values = &anneal->annealer->scoring.values;
    const uint64_t before = worker_spent(worker);
    anneal_take_shared_best(anneal);
    const Assignment assignment =
        population_take(anneal->population, worker, values, anneal->script, anneal->mate);
    if (assignment.chain == NULL) {
        return false;
    }
    if (assignment.is_new) {
        anneal_start_chain(anneal, &assignment);
    }
    anneal_run_chain(anneal, &assignment);
    population_put(anneal->population, &assignment, values, anneal->script,
                   worker_spent(worker) - before);
    return true;
}

static void anneal_close(Worker *worker, void *state) {
    Anneal *anneal = state;
    starter_close(&anneal->starter);
    annealer_close(anneal->annealer);
    worker_release(worker, anneal->memory);
    worker_release(worker, anneal);
}

static const char *anneal_refusal(const Task *task) {
    const Field *field = task->field;
    for (uint32_t x = 0; x < field->columns; x++) {
        if (field->heights[x] > BAND_ROWS) {
            return "takes columns of up to 16 blocks";
        }
    }
    if (field->colors >= BAND_COLORS) {
        return "takes up to 7 colors";
    }
    if (task->goal.objective != OBJECTIVE_SCORE) {
        return "plays only for the score";
    }
    return task->goal.max_moves < field->blocks / task->rules.min_group
               ? "cannot keep to a move limit"
               : NULL;
}

static void *anneal_open(Worker *worker, uint32_t argument) {
    (void)argument;
    const Task *task = worker_task(worker);
    Population *population =
        anneal_refusal(task) == NULL ? worker_shared(worker, &population_kind) : NULL;
    Anneal *anneal = population != NULL ? worker_alloc(worker, sizeof *anneal) : NULL;
    if (anneal == NULL) {
        return NULL;
    }
    const size_t bytes = script_bytes(task->field);
    char *memory =
        worker_alloc(worker, ANNEAL_SCRIPTS * bytes + task->field->blocks * sizeof(Move));
    *anneal = (Anneal){.worker = worker, .population = population, .memory = memory};
    anneal->annealer = annealer_open(worker, BAND_MAX_WIDTH / 2);
    if (memory == NULL || anneal->annealer == NULL) {
        anneal_close(worker, anneal);
        return NULL;
    }
    anneal->script = anneal->memory;
    anneal->mate = (void *)(memory + bytes);
    anneal->next = (void *)(memory + 2 * bytes);
    anneal->moves = (void *)(memory + ANNEAL_SCRIPTS * bytes);
    anneal->starter = (Starter){worker, &anneal->annealer->recorder, anneal->moves, NULL};
    return anneal;
}

const Strategy anneal_strategy = {
    .name = "anneal",
    .summary = "anneals finished games by solving bands of columns again",
    .open = anneal_open,
    .round = anneal_round,
    .close = anneal_close,
    .refusal = anneal_refusal,
};
