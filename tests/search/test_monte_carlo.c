#include <math.h>

#include "base/numbers.h"
#include "search/monte_carlo/policy.h"
#include "tests/support_oracle.h"

static const char *const references[] = {"nmcs", "nrpa", "sp-mcts"};

static void (*check_in_worker)(Worker *worker);

static void *open_and_check(Worker *worker, uint32_t argument) {
    (void)argument;
    check_in_worker(worker);
    return NULL;
}

static void run_in_worker(Field field, void (*check)(Worker *worker)) {
    static const Strategy checking = {.name = "checking", .open = open_and_check};
    const Task task = support_task(&field, "standard");
    const Settings settings = support_settings_for(&checking, 0);
    check_in_worker = check;
    support_outcome(support_solve_with(&task, &settings));
    field_free(&field);
}

static void check_tabu(Worker *worker) {
    Simulation simulation;
    ck_assert(simulation_open(&simulation, worker));
    const uint8_t color = simulation_commonest(&simulation);
    ck_assert_uint_eq(simulation_list(&simulation, TABU_NONE), 4);
    ck_assert_uint_eq(simulation_list(&simulation, (Tabu){color, true, 2}), 3);
    ck_assert_uint_eq(simulation_list(&simulation, (Tabu){color, true, 0}), 2);
    ck_assert(simulation_play(&simulation, simulation.choices[0].group));
    ck_assert_uint_eq(simulation_list(&simulation, (Tabu){color, true, 0}), 2);
    ck_assert_uint_eq(simulation_list(&simulation, (Tabu){color, false, 0}), 1);
    ck_assert(simulation_play(&simulation, simulation.choices[0].group));
    ck_assert_uint_eq(simulation_list(&simulation, (Tabu){color, false, 0}), 1);
    ck_assert_uint_eq(simulation.choices[0].group.size, 5);
}

START_TEST(the_tabu_color_goes_only_as_it_is_freed) {
    run_in_worker(support_field("1112211334"), check_tabu);
}
END_TEST

static uint32_t first_code;

static void note_first_code(Worker *worker) {
    Simulation simulation;
    ck_assert(simulation_open(&simulation, worker));
    ck_assert_uint_gt(simulation_list(&simulation, TABU_NONE), 0);
    first_code = simulation.choices[0].code;
}

static uint32_t first_code_of(const char *rows) {
    run_in_worker(support_field(rows), note_first_code);
    return first_code;
}

START_TEST(a_code_depends_on_the_cells_of_its_group_alone) {
    ck_assert_uint_eq(first_code_of("121/132"), first_code_of("2../131/142"));
    ck_assert_uint_ne(first_code_of("121/132"), first_code_of("231/112"));
}
END_TEST

/* The share of draws that take the first of two moves. */
static double first_share(Policy *policy, const Choice *choices) {
    enum { DRAWS = 20000 };
    Rng rng = {1};
    uint32_t firsts = 0;
    for (uint32_t i = 0; i < DRAWS; i++) {
        firsts += policy_draw(policy, choices, 2, &rng) == 0;
    }
    return (double)firsts / DRAWS;
}

static void check_policy(Worker *worker) {
    const Choice choices[] = {{.code = 7}, {.code = 7 + (1 << 24)}};
    Policy *policy = policy_open(worker);
    ck_assert_ptr_nonnull(policy);
    policy_begin_level(policy);
    policy_favor(policy, choices, 2, 0);
    policy_favor(policy, choices, 2, 0);
    ck_assert_double_eq_tol(first_share(policy, choices), 0.5, 0.01);
    policy_adapt(policy);
    const double learned = first_share(policy, choices);
    ck_assert_double_eq_tol(learned, 1 / (1 + exp(-2)), 0.01);

    policy_begin_level(policy);
    policy_favor(policy, choices, 2, 1);
    policy_adapt(policy);
    ck_assert_double_eq_tol(first_share(policy, choices), 1 / (1 + exp(2 * learned - 2)), 0.01);
    policy_end_level(policy);
    ck_assert(first_share(policy, choices) == learned);
    policy_end_level(policy);
    ck_assert_double_eq_tol(first_share(policy, choices), 0.5, 0.01);
}

START_TEST(a_policy_follows_the_gradient_and_each_level_has_its_own) {
    run_in_worker(support_field("1122114"), check_policy);
}
END_TEST

START_TEST(they_play_legally_under_any_rules_and_goal) {
    for (uint64_t seed = 0; seed < 150; seed++) {
        Field field;
        const Task task = oracle_task(&field, seed);
        const Answer answer = support_solve(&task, references[seed % 3], 3000);
        ck_assert(answer.finished || !answer.admitted);
        support_outcome(answer);
        field_free(&field);
    }
}
END_TEST

START_TEST(the_tree_search_exhausts_a_small_board) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Field field = support_random_field(5, 4, 3, seed);
        const Task task = support_task(&field, "standard");
        ck_assert_int_eq(support_outcome(support_solve(&task, "sp-mcts", 100000)).score,
                         oracle_solve(&task).best.score);
        field_free(&field);
    }
}
END_TEST

/* Opens the tree search with the least memory that it accepts, which holds few nodes. */
static void *open_cramped(Worker *worker, uint32_t argument) {
    for (size_t room = 4096;; room += 4096) {
        void *rest = worker_alloc(worker, worker_memory_left(worker) - room);
        ck_assert_ptr_nonnull(rest);
        void *state = worker_open(worker, &sp_mcts_strategy, argument);
        if (state != NULL) {
            return state;
        }
        worker_release(worker, rest);
    }
}

START_TEST(a_full_tree_ends_the_search_for_its_move) {
    const Strategy cramped = {
        .name = "cramped", .open = open_cramped, .round = sp_mcts_strategy.round};
    Field field = support_random_field(8, 8, 4, 1);
    const Task task = support_task(&field, "standard");
    const Settings settings = support_settings_for(&cramped, 400000);
    const Answer answer = support_solve_with(&task, &settings);
    ck_assert(answer.finished);
    support_outcome(answer);
    field_free(&field);
}
END_TEST

static int64_t total_of(const char *strategy, uint64_t work) {
    int64_t total = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        Field field = support_random_field(9, 9, 4, seed);
        const Task task = support_task(&field, "contest");
        total += support_outcome(support_solve(&task, strategy, work)).score;
        field_free(&field);
    }
    return total;
}

START_TEST(a_given_level_ends_by_itself_and_a_higher_one_scores_more) {
    ck_assert_int_gt(total_of("nmcs:2", 0), total_of("nmcs:1", 0));
    ck_assert_int_gt(total_of("nrpa:2", 0), total_of("nrpa:1", 0));
}
END_TEST

/* The last board is too tall to be packed. */
START_TEST(every_board_and_kernel_gives_the_same_game) {
    static const uint32_t sizes[][3] = {{15, 15, 5}, {20, 9, 9}, {5, 40, 4}, {3, 70, 3}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Field field = support_random_field(sizes[i][0], sizes[i][1], sizes[i][2], i);
        const Task task = support_task(&field, "contest");
        for (size_t j = 0; j < COUNT_OF(references); j++) {
            support_assert_kernels_agree(&task, support_settings(references[j], 10000));
        }
        field_free(&field);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("monte carlo", the_tabu_color_goes_only_as_it_is_freed,
                    a_code_depends_on_the_cells_of_its_group_alone,
                    a_policy_follows_the_gradient_and_each_level_has_its_own,
                    they_play_legally_under_any_rules_and_goal,
                    the_tree_search_exhausts_a_small_board,
                    a_full_tree_ends_the_search_for_its_move,
                    a_given_level_ends_by_itself_and_a_higher_one_scores_more,
                    every_board_and_kernel_gives_the_same_game);
}
