#include "game/generate.h"
#include "tests/support_search.h"

static void *open_nothing(Worker *worker, uint32_t argument) {
    (void)worker, (void)argument;
    return NULL;
}

static const Strategy absent = {.name = "absent", .open = open_nothing};

START_TEST(a_strategy_that_cannot_run_still_gives_a_finished_game) {
    for (uint32_t seed = 0; seed < 300; seed++) {
        Field field;
        ck_assert(generate_field(&field, 1 + seed % 17, 1 + seed % 13, 1 + seed % 5, seed));
        Task task = support_task(&field, "contest");
        task.rules.min_group = 1 + seed % 4;
        Settings settings = support_settings_for(&absent, 0);
        settings.threads = 1 + seed % 3;
        Answer answer = support_solve_with(&task, &settings);
        ck_assert(answer.finished);
        game_free(&answer.game);
        field_free(&field);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("solver", a_strategy_that_cannot_run_still_gives_a_finished_game);
}
