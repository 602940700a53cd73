#include "commands/tournament/run/runner.h"

#include "base/clock.h"
#include "commands/tournament/run/supervisors.h"
#include "commands/tournament/statistics/statistics.h"

static bool in_shard(const Runner *runner, const Tournament *tournament, uint32_t game) {
    return layout_round(&tournament->layout, game) % runner->shard.count == runner->shard.index;
}

void runner_count(Runner *runner, const Tournament *tournament, const Journal *journal) {
    ProgressMeter *progress = &runner->progress;
    const uint32_t games = layout_games(&tournament->layout);
    for (uint32_t i = 0; i < games * tournament->budget_count; i++) {
        if (in_shard(runner, tournament, i % games)) {
            progress->total++;
            progress->resumed += journal->entries[i].is_done;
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

/* The playing of one budget's games. */
typedef struct {
    Runner *runner;
    Tournament *tournament;
    Journal *journal;
    Supervisors *pool;
    Budget budget;
    JournalEntry *entries;
    uint32_t position;
    bool has_begun;
} Stage;

/* Gives the test each board that is whole, in their order, so that it ends alike however the run
 * was split or the games overlapped. */
static void feed_sprt(const Stage *stage) {
    Sprt *sprt = stage->runner->sprt;
    const Tournament *tournament = stage->tournament;
    const Layout *layout = &tournament->layout;
    const uint32_t games = layout->seeds * layout->entrants;
    while (sprt && sprt->verdict == SPRT_UNDECIDED && sprt->gains.count < layout->boards) {
        const JournalEntry *entries = stage->entries + sprt->gains.count * games;
        long double sums[2] = {0};
        for (uint32_t game = 0; game < games; game++) {
            if (!entries[game].is_done) {
                return;
            }
            sums[layout_entrant(layout, game) > 0] += (long double)entries[game].figure;
        }
        const double *table = stage->runner->table;
        const long double theirs = table ? table[sprt->gains.count] : sums[1] / layout->seeds;
        sprt_add(sprt, record_figure_sign(tournament->objective) *
                           statistics_gain(sums[0] / layout->seeds, theirs));
    }
}

static bool fill_pool(Stage *stage, Error *error) {
    Supervisors *pool = stage->pool;
    const Runner *runner = stage->runner;
    const Layout *layout = &stage->tournament->layout;
    feed_sprt(stage);
    while (!pool->games.interrupted && pool->games.running < pool->games.jobs &&
           stage->position < layout_games(layout) &&
           (!runner->sprt || runner->sprt->verdict == SPRT_UNDECIDED)) {
        const uint32_t game = game_at(runner, layout, stage->position++);
        if (!in_shard(runner, stage->tournament, game) || stage->entries[game].is_done) {
            continue;
        }
        if ((!stage->has_begun &&
             !journal_begin(stage->journal, stage->tournament, stage->budget, error)) ||
            !supervisors_start(pool, (Fixture){game, stage->budget, stage->entries[game].attempt},
                               error)) {
            return false;
        }
        stage->has_begun = true;
    }
    return true;
}

static bool keep_game(Stage *stage, const Text *line, Error *error) {
    Record record;
    RecordText parts;
    if (!journal_append(stage->journal, line, error) ||
        !record_parse(line->data, line->length, &record, &parts, error)) {
        return false;
    }
    stage->entries[record.game] = (JournalEntry){.is_done = true, .figure = record.figure};
    feed_sprt(stage);
    progress_game(&stage->runner->progress, stage->tournament, stage->budget, &record, &parts);
    const uint32_t entrant = layout_entrant(&stage->tournament->layout, record.game);
    const bool is_first = !stage->runner->has_played[entrant];
    stage->runner->has_played[entrant] = true;
    return !is_first ||
           journal_note_outputs(stage->journal, stage->tournament,
                                &stage->tournament->entrants[entrant], stage->budget, error);
}

static bool play_stage(Stage *stage, Error *error) {
    Text line = {0};
    bool sound = fill_pool(stage, error);
    while (sound && stage->pool->games.running > 0) {
        progress_tick(&stage->runner->progress);
        sound = supervisors_wait(stage->pool, &line, error) &&
                (line.length == 0 || keep_game(stage, &line, error));
        text_free(&line);
        sound = sound && fill_pool(stage, error);
    }
    return sound;
}

bool runner_play(Runner *runner, Tournament *tournament, Journal *journal, Error *error) {
    Supervisors pool;
    if (!supervisors_open(&pool, tournament, runner->jobs, error)) {
        return false;
    }
    runner->progress.started = clock_system();
    runner->progress.sprt = runner->sprt;
    bool sound = true;
    for (uint32_t i = 0; sound && i < tournament->budget_count; i++) {
        Stage stage = {runner,
                       tournament,
                       journal,
                       &pool,
                       tournament->budgets[i],
                       .entries = journal->entries + i * layout_games(&tournament->layout)};
        sound = play_stage(&stage, error);
    }
    progress_end(&runner->progress);
    runner->interrupted = pool.games.interrupted;
    supervisors_close(&pool);
    return sound;
}
