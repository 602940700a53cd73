#include "commands/tournament/run/supervisors.h"

#include "base/numbers.h"
#include "base/platform.h"
#include "commands/tournament/run/game_run.h"

typedef struct {
    const Supervisors *pool;
    Fixture fixture;
} GameTask;

bool supervisors_open(Supervisors *pool, const Tournament *tournament, uint32_t jobs,
                      Error *error) {
    const uint32_t cores = platform_cpus() / jobs;
    pool->tournament = tournament;
    pool->cores = MAX(cores, 1);
    return supervisor_pool_open(&pool->games, jobs, error);
}

static bool play_game(void *context, uint32_t slot, int lifeline, Text *line, Error *error) {
    const GameTask *task = context;
    const Supervisors *pool = task->pool;
    if (pool->games.jobs > 1) {
        platform_pin(slot, pool->games.jobs, pool->cores);
    }
    return game_run_play(pool->tournament, task->fixture, pool->cores, lifeline, line, error);
}

bool supervisors_start(Supervisors *pool, Fixture fixture, Error *error) {
    return supervisor_pool_start(&pool->games, play_game, &(GameTask){pool, fixture}, error);
}

bool supervisors_wait(Supervisors *pool, Text *line, Error *error) {
    return supervisor_pool_wait(&pool->games, line, error);
}

void supervisors_close(Supervisors *pool) {
    supervisor_pool_close(&pool->games);
}
