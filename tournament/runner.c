#include "tournament/runner.h"

#include "base/clock.h"
#include "tournament/supervisors.h"

static bool in_shard(const Runner *runner, const Tournament *tournament, uint32_t game) {
    return layout_round(&tournament->layout, game) % runner->shard.count == runner->shard.index;
}

void runner_count(Runner *runner, const Tournament *tournament, const Journal *journal) {
    ProgressMeter *progress = &runner->progress;
    for (uint32_t game = 0; game < layout_games(&tournament->layout); game++) {
        if (in_shard(runner, tournament, game)) {
            progress->total++;
            progress->resumed += journal->done[game];
        }
    }
    progress->done = progress->resumed;
}

/* Each round starts with another entrant, so that none always gets the same cores or comes after
 * the same rival. */
static uint32_t game_at(const Runner *runner, const Layout *layout, uint32_t position) {
    const uint32_t round = layout_round(layout, position);
    return round * layout->entrants + (position + round / runner->shard.count) % layout->entrants;
}

static bool fill_pool(const Runner *runner, Supervisors *pool, const Journal *journal,
                      uint32_t *position, Error *error) {
    const Layout *layout = &pool->tournament->layout;
    while (!pool->interrupted && pool->running < pool->jobs && *position < layout_games(layout)) {
        const uint32_t game = game_at(runner, layout, (*position)++);
        if (in_shard(runner, pool->tournament, game) && !journal->done[game] &&
            !supervisors_start(pool, game, error)) {
            return false;
        }
    }
    return true;
}

bool runner_play(Runner *runner, const Tournament *tournament, const Journal *journal,
                 Error *error) {
    Supervisors pool;
    Text line = {0};
    uint32_t position = 0;
    if (!supervisors_open(&pool, tournament, runner->jobs, error)) {
        return false;
    }
    runner->progress.started = clock_system();
    bool sound = fill_pool(runner, &pool, journal, &position, error);
    while (sound && pool.running > 0) {
        progress_tick(&runner->progress);
        sound = supervisors_wait(&pool, &line, error);
        if (sound && line.length > 0) {
            sound = journal_append(journal, &line, error);
            progress_game(&runner->progress, tournament, &line);
            text_free(&line);
        }
        sound = sound && fill_pool(runner, &pool, journal, &position, error);
    }
    progress_end(&runner->progress);
    runner->interrupted = pool.interrupted;
    supervisors_close(&pool);
    text_free(&line);
    return sound;
}
