#include "commands/turns/planner.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/platform.h"

/* The CPU time that is set aside for playing the rest of the plan without a search. */
#define PLANNER_CPU_RESERVE (130 * CLOCK_MILLISECOND)

Contest planner_defaults(void) {
    /* One late move loses the game, while a few more milliseconds of search gain almost nothing.
     * The fixed part covers a few of the scheduler's slices. The rest covers the process's start.
     */
    const Margin margin = {.fixed = 20 * CLOCK_MILLISECOND,
                           .percent = 2,
                           .most = CLOCK_NEVER,
                           .most_percent = 50,
                           .given = MARGIN_UNSET};
    return (Contest){.width = 15,
                     .height = 15,
                     .rules = rules_preset("codingame")->rules,
                     .goal = GOAL_DEFAULT,
                     .settings = solver_defaults(platform_cpus(), platform_memory()),
                     .first_time = 20 * CLOCK_SECOND,
                     .turn_time = 50 * CLOCK_MILLISECOND,
                     .margin = margin};
}

bool planner_init(Planner *planner, const Contest *contest, Error *error) {
    *planner = (Planner){.contest = *contest};
    planner->groups = malloc((size_t)contest->width * contest->height * sizeof(Group));
    if (planner->groups == NULL ||
        !field_init(&planner->expected, contest->width, contest->height) ||
        !flood_init(&planner->flood, &planner->expected)) {
        return error_no_memory(error);
    }
    planner->solver_thread = solver_thread_open(contest->width, contest->height);
    return planner->solver_thread != NULL || error_fail(error, "cannot start a thread");
}

void planner_free(Planner *planner) {
    solver_thread_close(planner->solver_thread);
    game_free(&planner->plan);
    flood_free(&planner->flood);
    field_free(&planner->expected);
    free(planner->groups);
    *planner = (Planner){0};
}

int64_t planner_deadline(const Contest *contest, uint32_t turn, int64_t arrival) {
    const int64_t limit = turn == 0 ? contest->first_time : contest->turn_time;
    return margin_end(&contest->margin, arrival, limit, 0);
}

/* Under `ulimit -t` the first search gets half of what is left, and each later one a small part. */
static int64_t planner_affordable(const Planner *planner, int64_t deadline) {
    const Settings *settings = &planner->contest.settings;
    const CpuLimit cpu = margin_read_cpu(&settings->clock, settings->threads);
    const int64_t end = margin_cpu_end(&cpu, PLANNER_CPU_RESERVE, planner->turns == 0 ? 2 : 32);
    return MIN(deadline, end);
}

/* The search starts from the plan, so what it ends with is never worse. */
static void planner_search(Planner *planner, int64_t deadline) {
    const Contest *contest = &planner->contest;
    const Task task = {&planner->expected, contest->rules, contest->goal};
    Settings settings = contest->settings;
    settings.deadline = planner_affordable(planner, deadline);
    settings.seed += planner->turns;
    solver_thread_order(planner->solver_thread, &task, &settings, &planner->plan);
    planner->is_searching = true;
}

static void planner_take_result(Planner *planner, int64_t deadline) {
    Solver *solver =
        solver_thread_await(planner->solver_thread, &planner->contest.settings.clock, deadline);
    planner->is_searching = false;
    if (solver == NULL) {
        return;
    }
    Answer answer = {0};
    deadline = planner_affordable(planner, deadline);
    solver_set_deadline(solver, deadline);
    solver_wait(solver, deadline);
    solver_stop(solver);
    if (solver_answer(solver, &answer) && answer.game.count > 0) {
        const Game old_plan = planner->plan;
        planner->plan = answer.game;
        planner->plan_gain = answer.outcome.score;
        planner->proven = answer.proven;
        answer.game = old_plan;
    }
    game_free(&answer.game);
}

static Move planner_pop(Planner *planner) {
    Game *plan = &planner->plan;
    if (plan->count == 0) {
        field_groups(&planner->expected, &planner->flood, planner->contest.rules.min_group,
                     planner->groups);
        return planner->groups[0].move;
    }
    const Move move = plan->moves[0];
    plan->count--;
    memmove(plan->moves, plan->moves + 1, plan->count * sizeof *plan->moves);
    return move;
}

Move planner_move(Planner *planner, const Field *board, int64_t arrival) {
    const Rules *rules = &planner->contest.rules;
    const int64_t deadline = planner_deadline(&planner->contest, planner->turns, arrival);
    if (!field_equal(board, &planner->expected)) {
        field_copy(&planner->expected, board);
        planner->plan.count = 0;
        planner->plan_gain = 0;
        planner->proven = false;
        planner_search(planner, deadline);
    } else if (!planner->proven && !planner->is_searching) {
        planner_search(planner, deadline);
    }
    if (!planner->proven) {
        planner_take_result(planner, deadline);
    }
    const Move move = planner_pop(planner);
    const uint32_t size = rules_play(rules, &planner->expected, &planner->flood, move);
    planner->banked += rules_group(rules, size);
    planner->plan_gain -= rules_group(rules, size);
    planner->turns++;
    return move;
}

void planner_ponder(Planner *planner) {
    const Contest *contest = &planner->contest;
    if (!planner->proven) {
        const int64_t longest = MAX(contest->first_time, contest->turn_time);
        planner_search(planner, clock_now(&contest->settings.clock) + longest);
    }
}
