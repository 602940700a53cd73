/* What the step strategies and the tree searches all promise: they pause anywhere, and have an
 * answer when work or memory runs out. */
#include "base/numbers.h"
#include "game/generate.h"
#include "tests/support_oracle.h"

static const Strategy *const strategies[] = {
    &single_best_strategy,     &n_best_strategy,
    &priority_expand_strategy, &priority_expand_all_strategy,
    &exact_strategy,           &astar_strategy,
    &maxmin_strategy,          &bfs_strategy,
    &iddfs_strategy,           &dfs_strategy,
    &random_strategy,          &classic_strategy,
};

enum { ENDLESS_STRATEGIES = 2 }; /* the last ones */

/* A portfolio of strategies[argument] alone, in rounds of one position. */
static const Strategy *member_of(const Worker *worker) {
    return strategies[worker_settings(worker)->argument];
}

static void *chopper_open(Worker *worker, uint32_t argument) {
    return strategies[argument]->open(worker, 0);
}

static bool chopper_round(Worker *worker, void *state) {
    return worker_round(worker, member_of(worker), state, 1);
}

static const Strategy chopper = {.name = "chopper", .open = chopper_open, .round = chopper_round};

START_TEST(short_rounds_change_nothing) {
    Field field;
    ck_assert(generate_field(&field, 6, 5, 4, 5));
    const Task task = support_task(&field, "standard");
    for (uint32_t i = 0; i < COUNT_OF(strategies); i++) {
        const uint64_t work = i + ENDLESS_STRATEGIES < COUNT_OF(strategies) ? 0 : 20000;
        Settings settings = support_settings_for(strategies[i], work);
        Answer whole = support_solve_with(&task, &settings);
        settings.strategy = &chopper;
        settings.argument = i;
        Answer chopped = support_solve_with(&task, &settings);
        ck_assert_msg(whole.outcome.score == chopped.outcome.score &&
                          whole.proven == chopped.proven,
                      "%s", strategies[i]->name);
        game_free(&whole.game);
        game_free(&chopped.game);
    }
    field_free(&field);
}
END_TEST

START_TEST(any_rules_and_goal_get_a_sound_answer) {
    for (uint32_t seed = 0; seed < 20 * COUNT_OF(strategies); seed++) {
        Field field;
        const Task task = oracle_task(&field, seed);
        Settings settings = support_settings_for(strategies[seed % COUNT_OF(strategies)], 500);
        settings.threads = 1 + seed / COUNT_OF(strategies) % 2;
        Answer answer = support_solve_with(&task, &settings);
        ck_assert(answer.finished || task.goal.clearing_only);
        ck_assert_uint_le(answer.game.count, task.goal.max_moves);
        game_free(&answer.game);
        field_free(&field);
    }
}
END_TEST

static void assert_all_answer(uint32_t side, uint64_t work, size_t memory) {
    Field field;
    ck_assert(generate_field(&field, side, side, 5, 1));
    const Task task = support_task(&field, "contest");
    for (uint32_t i = 0; i < COUNT_OF(strategies); i++) {
        Settings settings = support_settings_for(strategies[i], work);
        settings.memory = memory;
        Answer answer = support_solve_with(&task, &settings);
        ck_assert_msg(answer.finished && !answer.proven, "%s", strategies[i]->name);
        game_free(&answer.game);
    }
    field_free(&field);
}

START_TEST(a_search_that_is_cut_short_still_answers) {
    assert_all_answer(60, 100, 64 << 20);
}
END_TEST

START_TEST(a_search_that_runs_out_of_memory_still_answers) {
    for (size_t memory = 4300 << 10; memory < 5600 << 10; memory += 250 << 10) {
        assert_all_answer(12, 4000, memory);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("rounds", short_rounds_change_nothing, any_rules_and_goal_get_a_sound_answer,
                    a_search_that_is_cut_short_still_answers,
                    a_search_that_runs_out_of_memory_still_answers);
}
