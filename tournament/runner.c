#include "tournament/runner.h"

#include "base/clock.h"
#include "tournament/keepers.h"

static bool in_shard(const Runner *runner, const Lineup *lineup, uint32_t game) {
    return layout_round(&lineup->layout, game) % runner->shard.count == runner->shard.index;
}

void runner_count(Runner *runner, const Lineup *lineup, const Journal *journal) {
    Progress *progress = &runner->progress;
    for (uint32_t game = 0; game < layout_games(&lineup->layout); game++) {
        if (in_shard(runner, lineup, game)) {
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

static bool fill_pool(const Runner *runner, Keepers *pool, const Journal *journal,
                      uint32_t *position, Error *error) {
    const Layout *layout = &pool->lineup->layout;
    while (!pool->interrupted && pool->running < pool->jobs && *position < layout_games(layout)) {
        const uint32_t game = game_at(runner, layout, (*position)++);
        if (in_shard(runner, pool->lineup, game) && !journal->done[game] &&
            !keepers_start(pool, game, error)) {
            return false;
        }
    }
    return true;
}

bool runner_play(Runner *runner, const Lineup *lineup, const Journal *journal, Error *error) {
    Keepers pool;
    Text line = {0};
    uint32_t position = 0;
    if (!keepers_open(&pool, lineup, runner->jobs, error)) {
        return false;
    }
    runner->progress.started = clock_system();
    bool sound = fill_pool(runner, &pool, journal, &position, error);
    while (sound && pool.running > 0) {
        progress_tick(&runner->progress);
        sound = keepers_wait(&pool, &line, error);
        if (sound && line.length > 0) {
            sound = journal_append(journal, &line, error);
            progress_game(&runner->progress, lineup, &line);
            text_free(&line);
        }
        sound = sound && fill_pool(runner, &pool, journal, &position, error);
    }
    progress_end(&runner->progress);
    runner->interrupted = pool.interrupted;
    keepers_close(&pool);
    text_free(&line);
    return sound;
}
