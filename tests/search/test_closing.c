/* Every strategy, with columns that close to the right or stay. */
#include "base/numbers.h"
#include "game/generate.h"
#include "tests/support_search.h"

/* Low, tall, wide, and beyond the kernels. */
static const uint32_t frames[][2] = {{7, 9}, {14, 3}, {20, 5}, {6, 24}, {140, 3}, {4, 70}};

/* Ragged, with many columns empty from the start. */
static Field gappy_field(const uint32_t frame[2], uint64_t seed) {
    Rng rng = {seed};
    Field field;
    ck_assert(field_init(&field, frame[0], frame[1]));
    for (uint32_t x = 0; x < field.width; x++) {
        const bool is_empty = x != 1 && rng_below(&rng, 8) < seed % 7;
        const uint32_t drawn = 2 + rng_below(&rng, 2 * frame[1]);
        const uint32_t height = is_empty ? 0 : MIN(drawn, frame[1]);
        for (uint32_t y = 0; y < height; y++) {
            field_stack(&field, x, (uint8_t)(1 + rng_below(&rng, 3)));
        }
    }
    return field;
}

/* support_solve replays each answer, and fails on any offer that is illegal or wrongly scored. */
START_TEST(every_strategy_plays_around_columns_that_stay) {
    uint64_t seed = 0;
    for (const Strategy *const *row = strategy_table; *row != NULL; row++) {
        const bool is_fast = row - strategy_table < 4 || *row == &transfer_strategy;
        for (uint32_t i = 0; i < COUNT_OF(frames) * (is_fast ? 4 : 1); i++, seed++) {
            Field field = gappy_field(frames[i % COUNT_OF(frames)], seed);
            Task task = support_task(&field, seed % 5 < 2 ? "former" : "popstar");
            task.rules.closing = CLOSING_STAY;
            Answer answer = support_solve(&task, (*row)->name, is_fast ? 15000 : 1000);
            ck_assert_msg(answer.finished, "%s", (*row)->name);
            game_free(&answer.game);
            field_free(&field);
        }
    }
}
END_TEST

START_TEST(closing_to_the_right_gives_the_mirrored_game) {
    for (uint32_t i = 0; i < COUNT_OF(frames); i++) {
        Field field = support_random_field(frames[i][0], frames[i][1], 4, i);
        Task task = support_task(&field, "jawbreaker");
        Answer rightward = support_solve(&task, "auto", 10000);
        for (Move *move = rightward.game.moves; move < rightward.game.moves + rightward.game.count;
             move++) {
            move->x = (uint16_t)(field.width - 1 - move->x);
        }
        field_mirror(&field);
        task.rules.closing = CLOSING_LEFT;
        support_assert_same_game(rightward, support_solve(&task, "auto", 10000));
        field_free(&field);
    }
}
END_TEST

START_TEST(a_prefix_and_a_resumed_game_keep_their_own_x) {
    Field field = support_field(".11221133");
    const Task task = support_task(&field, "jawbreaker");
    Move moves[] = {{7, 0}, {5, 0}, {6, 0}};
    const Settings settings = support_settings("auto", 1000);
    Error error;
    Solver *solver =
        solver_start(&task, &settings, &(Game){moves, 1, 1}, &(Game){moves, 3, 3}, &error);
    ck_assert_ptr_nonnull(solver);
    Answer answer = support_finish(solver, &task);
    ck_assert_int_eq(answer.outcome.score, 2 + 2 + 12);
    ck_assert_mem_eq(answer.game.moves, moves, sizeof moves);
    game_free(&answer.game);
    field_free(&field);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("closing", every_strategy_plays_around_columns_that_stay,
                    closing_to_the_right_gives_the_mirrored_game,
                    a_prefix_and_a_resumed_game_keep_their_own_x);
}
