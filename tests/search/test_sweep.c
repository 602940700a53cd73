#include "base/numbers.h"
#include "tests/support_search.h"

static Outcome finished_outcome(Answer answer) {
    ck_assert(answer.finished);
    game_free(&answer.game);
    return answer.outcome;
}

static Outcome sweep_outcome(const Task *task, uint64_t work) {
    Answer answer = support_solve(task, "sweep", work);
    ck_assert_str_eq(answer.strategy, "sweep");
    return finished_outcome(answer);
}

/* The most that any one color can score under the contest's rules. */
static int64_t best_square(const Field *field) {
    int64_t most = 0;
    for (uint32_t color = 1; color <= field->colors; color++) {
        most = MAX(most, field->counts[color]);
    }
    return (most - 1) * (most - 1);
}

START_TEST(finishes_every_shape_under_every_minimum_group) {
    const uint32_t shapes[][3] = {{40, 40, 5}, {200, 1, 2}, {1, 200, 2},  {3, 400, 3}, {150, 4, 3},
                                  {20, 20, 1}, {30, 30, 2}, {50, 50, 12}, {1024, 2, 2}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        Field field = support_random_field(shapes[i][0], shapes[i][1], shapes[i][2], i);
        Task task = support_task(&field, "contest");
        for (task.rules.min_group = 1; task.rules.min_group <= 4; task.rules.min_group++) {
            ck_assert_uint_lt(sweep_outcome(&task, 40000).left, field.blocks);
        }
        field_free(&field);
    }
}
END_TEST

START_TEST(scores_more_than_any_one_color_could) {
    int64_t lead = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Field field = support_random_field(64, 64, 4, seed);
        const Task task = support_task(&field, "contest");
        lead += sweep_outcome(&task, 200000).score - best_square(&field);
        field_free(&field);
    }
    ck_assert_int_gt(lead, 0);
}
END_TEST

/* A wall of mixed blocks parts the dominant color in two. */
START_TEST(joins_the_dominant_color_of_a_picture) {
    Field field;
    Rng rng = {1};
    ck_assert(field_init(&field, 60, 40));
    for (uint32_t x = 0; x < field.width; x++) {
        for (uint32_t y = 0; y < field.height; y++) {
            field_stack(&field, x, (uint8_t)(x >= 26 && x < 34 ? 2 + rng_below(&rng, 3) : 1));
        }
    }
    const Task task = support_task(&field, "contest");
    ck_assert_int_gt(sweep_outcome(&task, 200000).score, best_square(&field));
    field_free(&field);
}
END_TEST

static bool round_in_slices(Worker *worker, void *state) {
    return worker_round(worker, &sweep_strategy, state, 7);
}

START_TEST(rounds_cut_short_lose_nothing) {
    Field field = support_random_field(48, 64, 4, 2);
    const Task task = support_task(&field, "contest");
    Strategy sliced = sweep_strategy;
    sliced.round = round_in_slices;
    const Settings settings = support_settings_for(&sliced, 100000);
    const Outcome outcome = finished_outcome(support_solve_with(&task, &settings));
    ck_assert_int_eq(outcome.score, sweep_outcome(&task, 100000).score);
    field_free(&field);
}
END_TEST

START_TEST(equal_work_gives_equal_moves) {
    Field field = support_random_field(40, 40, 5, 3);
    const Task task = support_task(&field, "standard");
    Answer first = support_solve(&task, "sweep", 60000);
    Answer second = support_solve(&task, "sweep", 60000);
    support_assert_same_game(first, second);
    field_free(&field);
}
END_TEST

START_TEST(a_move_limit_is_used_and_kept) {
    Field field = support_random_field(50, 50, 3, 4);
    Task task = support_task(&field, "tatham1");
    const uint32_t limits[] = {1, 2, 3, 40};
    int64_t score = 0;
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        task.goal.max_moves = limits[i];
        const Outcome outcome = sweep_outcome(&task, 50000);
        ck_assert_uint_eq(outcome.moves, limits[i]);
        ck_assert_int_gt(outcome.score, score);
        score = outcome.score;
    }
    field_free(&field);
}
END_TEST

START_TEST(plays_many_small_groups_where_each_move_scores_alike) {
    Field field = support_random_field(50, 50, 3, 5);
    Task task = support_task(&field, "tatham1");
    const uint32_t gathering_moves = sweep_outcome(&task, 60000).moves;
    task.rules.group_score = (Poly){{1}};
    ck_assert_uint_gt(sweep_outcome(&task, 60000).moves, gathering_moves * 3 / 2);
    field_free(&field);
}
END_TEST

START_TEST(clears_the_board_when_only_that_counts) {
    Field field = support_random_field(40, 40, 3, 6);
    Task task = support_task(&field, "contest");
    task.goal.clearing_only = true;
    ck_assert_uint_eq(sweep_outcome(&task, 200000).left, 0);
    field_free(&field);
}
END_TEST

START_TEST(too_little_work_still_gives_a_finished_game) {
    Field field = support_random_field(100, 100, 5, 7);
    const Task task = support_task(&field, "contest");
    ck_assert_uint_gt(finished_outcome(support_solve(&task, "sweep", 500)).moves, 500);
    field_free(&field);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "sweep", finishes_every_shape_under_every_minimum_group,
        scores_more_than_any_one_color_could, joins_the_dominant_color_of_a_picture,
        rounds_cut_short_lose_nothing, equal_work_gives_equal_moves, a_move_limit_is_used_and_kept,
        plays_many_small_groups_where_each_move_scores_alike,
        clears_the_board_when_only_that_counts, too_little_work_still_gives_a_finished_game);
}
