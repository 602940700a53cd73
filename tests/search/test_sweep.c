#include "base/numbers.h"
#include "game/generate.h"
#include "tests/support_search.h"

static Field random_field(uint32_t width, uint32_t height, uint32_t colors, uint64_t seed) {
    Field field;
    ck_assert(generate_field(&field, width, height, colors, seed));
    return field;
}

static Outcome sweep_outcome(const Task *task, uint64_t work) {
    Answer answer = support_solve(task, "sweep", work);
    ck_assert(answer.finished);
    ck_assert_str_eq(answer.strategy, "sweep");
    game_free(&answer.game);
    return answer.outcome;
}

START_TEST(finishes_every_shape_under_every_minimum_group) {
    const uint32_t shapes[][3] = {{40, 40, 5}, {200, 1, 2}, {1, 200, 2}, {3, 300, 3},
                                  {150, 4, 3}, {20, 20, 1}, {30, 30, 2}, {50, 50, 12}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        Field field = random_field(shapes[i][0], shapes[i][1], shapes[i][2], i);
        Task task = support_task(&field, "contest");
        for (task.rules.min_group = 1; task.rules.min_group <= 4; task.rules.min_group++) {
            ck_assert_uint_lt(sweep_outcome(&task, 30000).left, field.blocks);
        }
        field_free(&field);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("sweep", finishes_every_shape_under_every_minimum_group);
}
