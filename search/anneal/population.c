#include "search/anneal/population.h"

#include <pthread.h>

#include "base/numbers.h"
#include "search/anneal/crossover.h"
#include "search/anneal/recorder.h"

typedef struct Chain {
    ScoredGame game;
    bool has_game, is_taken;
} Chain;

struct Population {
    pthread_mutex_t mutex; /* guards all that changes */
    uint32_t columns;
    Epoch epoch;
    uint32_t hope;  /* see Stage */
    int64_t claim;  /* the best score so far */
    void *memory;   /* of the chains' games */
    uint32_t alive; /* the first so many in `order` */
    uint32_t next;  /* in `order`: the chain whose turn it is */
    uint32_t capacity;
    Chain *order[SCHEDULE_MAX_CHAINS];
    Chain chains[SCHEDULE_MAX_CHAINS];
};

/* A large second group is worth more than it scores so far, for it goes on growing. */
static int64_t chain_merit(const Chain *chain, uint32_t hope) {
    const Script *script = chain->game.script;
    return script->value + (int64_t)hope * script->largest[script->gathered[1]].size;
}

/* Drops the worst chains that are not taken. */
static void population_thin(Population *population, uint32_t chains) {
    Chain **order = population->order;
    while (population->alive > chains) {
        Chain **worst = NULL;
        for (Chain **at = order; at < order + population->alive; at++) {
            if (!(*at)->is_taken && (worst == NULL || chain_merit(*at, population->hope) <
                                                          chain_merit(*worst, population->hope))) {
                worst = at;
            }
        }
        if (worst == NULL) {
            return;
        }
        Chain *dropped = *worst;
        *worst = order[--population->alive];
        order[population->alive] = dropped;
    }
}

/* Leaves the best chains for the next search. */
static void population_keep(Population *population, Worker *worker, KeptGames *kept) {
    Recorder recorder;
    Script *script = worker_alloc(worker, script_bytes(worker_task(worker)->field));
    population_thin(population, KEPT_MOST_GAMES);
    if (recorder_open(&recorder, worker) && script != NULL) {
        for (uint32_t i = 0; i < population->alive; i++) {
            Game *game = &kept->left[kept->left_count];
            kept->left_count += recorder_follow(&recorder, kept->played,
                                                population->order[i]->game.script, script, game);
        }
    }
    recorder_close(&recorder, worker);
    worker_release(worker, script);
}

static void population_destroy(Worker *worker, void *shared) {
    Population *population = shared;
    KeptGames *kept = worker_settings(worker)->kept;
    if (kept != NULL && kept->has_played) {
        population_keep(population, worker, kept);
    }
    pthread_mutex_destroy(&population->mutex);
    worker_release(worker, population->memory);
    worker_release(worker, population);
}

static void *population_make(Worker *worker) {
    const Field *field = worker_task(worker)->field;
    const KeptGames *kept = worker_settings(worker)->kept;
    const size_t script = script_bytes(field);
    const size_t each = script + (field->columns + 1) * sizeof(Seam);
    const size_t capacity =
        CLAMP(worker_memory_unclaimed(worker) / 8 / each, 1, SCHEDULE_MAX_CHAINS);
    Population *population = worker_alloc(worker, sizeof *population);
    char *memory = worker_alloc(worker, capacity * each);
    if (population == NULL || memory == NULL) {
        worker_release(worker, population);
        worker_release(worker, memory);
        return NULL;
    }
    *population = (Population){.mutex = PTHREAD_MUTEX_INITIALIZER,
                               .columns = field->columns,
                               .epoch = schedule_first_epoch(worker_task(worker)),
                               .claim = INT64_MIN,
                               .memory = memory,
                               .capacity = (uint32_t)capacity};
    population->epoch.is_continued = kept != NULL && kept->given_count > 0;
    for (size_t i = 0; i < capacity; i++) {
        population->chains[i].game =
            (ScoredGame){(void *)(memory + i * each), (void *)(memory + i * each + script)};
        population->order[i] = &population->chains[i];
    }
    return population;
}

const Shared population_kind = {population_make, population_destroy};

/* NULL if there is no room. */
static Chain *population_add(Population *population) {
    population_thin(population, population->capacity - 1);
    if (population->alive == population->capacity) {
        return NULL;
    }
    Chain *chain = population->order[population->alive++];
    chain->has_game = false;
    return chain;
}

/* Assigns a new chain, unless the epoch has started all that it will. */
static void population_start(Population *population, const Worker *worker, Assignment *assignment) {
    Epoch *epoch = &population->epoch;
    const KeptGames *kept = worker_settings(worker)->kept;
    assignment->stage = schedule_stage(epoch, worker);
    const uint32_t given = epoch->is_continued ? kept->given_count : 0;
    const uint32_t wanted =
        given > 0 ? MAX(given, worker_settings(worker)->threads) : assignment->stage.chains;
    if (epoch->started < MIN(wanted, population->capacity)) {
        assignment->number = epoch->started++;
        assignment->kept = assignment->number < given ? &kept->given[assignment->number] : NULL;
        assignment->chain = population_add(population);
        assignment->is_new = assignment->chain != NULL;
    } else {
        epoch->is_opening = false;
        epoch->opening = epoch->spent;
    }
}

static Chain *population_next(Population *population) {
    for (uint32_t tried = 0; tried < population->alive; tried++) {
        population->next = population->next + 1 < population->alive ? population->next + 1 : 0;
        if (!population->order[population->next]->is_taken) {
            return population->order[population->next];
        }
    }
    return NULL;
}

/* Of some mates and seams at random, takes the pair that promises most, if any promises a gain.
 * That is worth 10 points a board at 1 s, and mates with any second color 26. The chain keeps the
 * larger side, so that chains stay different. */
static void population_match(const Population *population, Worker *worker, const BandValues *values,
                             Assignment *assignment, Script *mate) {
    const uint32_t columns = population->columns;
    const ScoredGame *own = &assignment->chain->game;
    const ScoredGame *best = NULL;
    Rng *rng = worker_rng(worker);
    int32_t most = worker_parameters(worker)->anneal_cross_promise * SCORING_POINT;
    for (int32_t i = 0; i < worker_parameters(worker)->anneal_cross_choices; i++) {
        const Chain *other = population->order[rng_below(rng, population->alive)];
        const uint32_t seam = 2 + rng_below(rng, columns - 3);
        if (!other->has_game || other->game.script->gathered[0] != own->script->gathered[0]) {
            continue;
        }
        const Side side = 2 * seam < columns ? SIDE_LEFT : SIDE_RIGHT;
        const int32_t gain =
            crossover_estimate(side == SIDE_LEFT ? &other->game : own,
                               side == SIDE_LEFT ? own : &other->game, seam, values, columns) -
            crossover_estimate(own, own, seam, values, columns);
        if (gain > most) {
            most = gain;
            best = &other->game;
            assignment->seam = seam;
            assignment->mate_side = side;
        }
    }
    if (best != NULL) {
        script_copy(mate, best->script);
    }
}

Assignment population_take(Population *population, Worker *worker, const BandValues *values,
                           Script *script, Script *mate) {
    pthread_mutex_lock(&population->mutex);
    if (schedule_advance(&population->epoch, worker)) {
        population_thin(population, 1);
    }
    Assignment assignment = {.chain = NULL};
    if (population->epoch.is_opening) {
        population_start(population, worker, &assignment);
    }
    if (!assignment.is_new) {
        assignment.stage = schedule_stage(&population->epoch, worker);
        population->hope = assignment.stage.hope;
        population_thin(population, assignment.stage.chains);
        assignment.chain = population_next(population);
    }
    if (assignment.chain != NULL) {
        assignment.chain->is_taken = true;
    }
    if (assignment.chain != NULL && !assignment.is_new) {
        script_copy(script, assignment.chain->game.script);
        if (population->columns > BAND_MAX_COLUMNS + 1) {
            population_match(population, worker, values, &assignment, mate);
        }
    }
    pthread_mutex_unlock(&population->mutex);
    return assignment;
}

static void population_set(const Population *population, Chain *chain, const BandValues *values,
                           const Script *script) {
    script_copy(chain->game.script, script);
    crossover_score(&chain->game, values, population->columns);
    chain->has_game = true;
    chain->is_taken = false;
}

void population_put(Population *population, const Assignment *assignment, const BandValues *values,
                    const Script *script, uint64_t positions) {
    pthread_mutex_lock(&population->mutex);
    population_set(population, assignment->chain, values, script);
    population->epoch.spent += positions;
    pthread_mutex_unlock(&population->mutex);
}

bool population_claim(Population *population, int64_t score) {
    pthread_mutex_lock(&population->mutex);
    const bool is_new = score > population->claim;
    population->claim = MAX(population->claim, score);
    pthread_mutex_unlock(&population->mutex);
    return is_new;
}

void population_admit(Population *population, const BandValues *values, const Script *script) {
    pthread_mutex_lock(&population->mutex);
    Chain *chain = population_add(population);
    if (chain != NULL) {
        population_set(population, chain, values, script);
    }
    pthread_mutex_unlock(&population->mutex);
}
