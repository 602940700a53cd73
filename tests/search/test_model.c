#include "search/beam/network/model.h"
#include "tests/support.h"

static ModelId model_on(const char *preset, uint32_t side, uint32_t colors) {
    Field field = support_random_field(side, side, colors, 1);
    const ModelId id = model_for_score(&rules_preset(preset)->rules, &field);
    field_free(&field);
    return id;
}

START_TEST(the_model_follows_the_bonus) {
    ck_assert_int_eq(model_on("standard", 15, 5), MODEL_STANDARD);
    ck_assert_int_eq(model_on("codingame", 15, 5), MODEL_STANDARD);
    ck_assert_int_eq(model_on("hopeless", 15, 5), MODEL_CONTEST);
    ck_assert_int_eq(model_on("standard", 40, 5), MODEL_CONTEST);
}
END_TEST

START_TEST(scores_are_scaled_to_the_rules_of_training) {
    Field field = support_random_field(15, 15, 5, 1);
    const Model *model = &model_table[MODEL_CONTEST];
    const Ranking plain = ranking_make(model, &rules_preset("contest")->rules, &field);
    const Ranking fourfold = ranking_make(model, &rules_preset("hopeless")->rules, &field);
    ck_assert_int_eq(ranking_points(&plain, 100), (int64_t)100 * RANK_POINT);
    ck_assert_int_eq(ranking_points(&fourfold, 400), (int64_t)100 * RANK_POINT);
    ck_assert_int_eq(rank_clamp(ranking_points(&plain, -RULES_MAX_SCORE)), -RANK_LIMIT);
    field_free(&field);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("model", the_model_follows_the_bonus,
                    scores_are_scaled_to_the_rules_of_training);
}
