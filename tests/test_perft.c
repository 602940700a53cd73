/* Counts of move sequences on the plain field, which any slip in the rules would change. */
#include "base/numbers.h"
#include "tests/support_oracle.h"

/* A game that ends sooner counts once. The figures come from a separate model of the rules. */
START_TEST(perft_counts) {
    static const struct {
        uint32_t min_group, depth;
        uint64_t games;
    } counts[] = {{2, 1, 8},  {2, 2, 54},   {2, 3, 316},  {2, 5, 7246},
                  {1, 1, 21}, {1, 3, 7304}, {3, 17, 1422}};
    Field field = support_field("1213312/2233121/1321133/3112232/2313112");
    Task task = support_task(&field, "contest");
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        task.rules.min_group = counts[i].min_group;
        task.goal.max_moves = counts[i].depth;
        ck_assert_uint_eq(oracle_solve(&task).games, counts[i].games);
    }
    field_free(&field);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("perft", perft_counts);
}
