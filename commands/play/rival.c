#include "commands/play/rival.h"

#include <string.h>

static void end_search(Rival *rival) {
    solver_free(rival->solver);
    rival->solver = NULL;
}

void rival_reset(Rival *rival) {
    end_search(rival);
    game_free(&rival->advice.game);
    *rival = (Rival){.settings = rival->settings, .time = rival->time};
}

bool rival_advice(const Rival *rival, const Match *match, Move *move) {
    const Game *plan = &rival->advice.game;
    if (plan->count <= match->played ||
        memcmp(plan->moves, match->moves.moves, match->played * sizeof(Move)) != 0) {
        return false;
    }
    *move = plan->moves[match->played];
    return true;
}

static bool begin_search(Rival *rival, const Match *match, const Game *prefix, Error *error) {
    const Task task = {&match->board.field, match->rules, GOAL_DEFAULT};
    rival->settings.deadline = clock_now(&rival->settings.clock) + rival->time;
    rival->solver = solver_start(&task, &rival->settings, prefix, NULL, error);
    rival->tried |= rival->solver == NULL;
    return rival->solver != NULL;
}

static bool watch_search(Rival *rival, Error *error) {
    const bool ended = solver_wait(rival->solver, clock_now(&rival->settings.clock));
    const Progress progress = solver_progress(rival->solver);
    if (!rival->tried && (progress.finished || ended)) {
        rival->scored = true;
        rival->score = progress.outcome.score;
    }
    if (!ended) {
        return true;
    }
    const bool ok = solver_answer(rival->solver, &rival->advice);
    rival->tried = true;
    end_search(rival);
    return ok || error_no_memory(error);
}

bool rival_poll(Rival *rival, const Match *match, bool wants_advice, Error *error) {
    Move move;
    if (rival->solver != NULL) {
        return watch_search(rival, error);
    }
    if (!rival->tried) {
        return begin_search(rival, match, NULL, error);
    }
    if (wants_advice && !rival_advice(rival, match, &move)) {
        const Game prefix = match_game(match);
        return begin_search(rival, match, &prefix, error);
    }
    return true;
}
