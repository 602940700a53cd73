/* The bundle has no room for the beam and the sweep, so its chains start from random games. These
 * spare the plan's colors for as long as they can. */
#include "search/anneal/starter.h"

#include "base/numbers.h"
#include "search/plan.h"

enum { STARTER_MOVE_POSITIONS = 8 }; /* a move takes about as long as so many */

struct Starter {
    Worker *worker;
    Playout game;
};

Starter *starter_open(Worker *worker) {
    Starter *starter = worker_alloc(worker, sizeof *starter);
    if (starter == NULL || !worker_alloc_playout(worker, &starter->game, true)) {
        return NULL;
    }
    starter->worker = worker;
    return starter;
}

uint32_t starter_kinds(const Starter *starter) {
    (void)starter;
    return 1;
}

uint32_t starter_play(Starter *starter, StartOrder order, Move *moves) {
    (void)order;
    Playout *game = &starter->game;
    Rng *rng = worker_rng(starter->worker);
    const Parameters *p = worker_parameters(starter->worker);
    const Plan plan = plan_draw(game->task->field, rng, (uint32_t)p->anneal_first_luck,
                                (uint32_t)p->anneal_second_luck);
    playout_reset(game);
    for (uint32_t count = playout_list(game); count > 0; count = playout_list(game)) {
        uint32_t best = 0;
        for (const Group *group = game->groups; group < game->groups + count; group++) {
            const uint32_t luck =
                rng_below(rng, 1 << 16) + (1U << (16 + (group->color != plan.second)));
            const uint32_t merit = group->color == plan.saved ? group->size : luck;
            moves[game->count] = merit > best ? group->move : moves[game->count];
            best = MAX(best, merit);
        }
        playout_play(game, moves[game->count]);
        worker_spend(starter->worker, STARTER_MOVE_POSITIONS);
    }
    return game->count;
}

bool starter_help(Starter *starter) {
    (void)starter;
    return false;
}
