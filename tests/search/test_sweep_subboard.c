#include <stdlib.h>

#include "game/generate.h"
#include "search/sweep/audit.h"
#include "search/sweep/style.h"
#include "tests/support_search.h"

typedef struct {
    SubboardFrame frame;
    Subboard subboards[2];
    Group groups[SUBBOARD_MAX_CELLS];
} SubboardBench;

/* Previews every move, checks that none of the field's is missed, and returns one at random. */
static bool pick_move(SubboardBench *bench, const Subboard *subboard, SweepPlay *play,
                      SubboardMove *pick) {
    uint32_t count = 0;
    SubboardMove move = {0};
    subboard_find_groups(&bench->frame, subboard);
    while (subboard_preview(&bench->frame, subboard, &move)) {
        const int32_t bound = move.value;
        subboard_refine(&bench->frame, subboard, &move);
        ck_assert_int_le(move.value, bound);
        *pick = rng_below(play->rng, ++count) == 0 ? move : *pick;
    }
    uint32_t expected = 0;
    for (uint32_t i = field_groups(&play->game.field, &play->game.flood, 2, bench->groups);
         i-- > 0;) {
        expected += bench->groups[i].color != 1 && bench->groups[i].size <= SUBBOARD_MAX_GROUP;
    }
    ck_assert_uint_eq(count, expected);
    return count > 0;
}

/* Low boards close columns, and tall ones span several lanes. */
START_TEST(a_subboard_of_the_whole_board_follows_the_field) {
    SubboardBench *bench = calloc(1, sizeof *bench);
    ck_assert_ptr_nonnull(bench);
    for (uint32_t seed = 0; seed < 12; seed++) {
        Rng rng = {seed};
        SweepPlay play = {.rng = &rng};
        ck_assert(
            generate_field(&play.game.field, 2 + seed * 2, 48 >> seed % 5, 3 + seed % 3, seed));
        ck_assert(flood_init(&play.game.flood, &play.game.field));
        Task task = support_task(&play.game.field, "contest");
        task.rules.closing = seed % 3 == 1 ? CLOSING_STAY : CLOSING_LEFT;
        const SubboardJob job = {0, play.game.field.columns,     0, 64, 64, 64, true, 1,
                                 2, sweep_styles[STYLE_LINK].low};
        play.game.task = &task;
        subboard_load(&bench->frame, bench->subboards, &play, &job);
        SubboardMove move = {0};
        for (size_t at = 0; pick_move(bench, &bench->subboards[at], &play, &move); at ^= 1) {
            subboard_play(&bench->frame, &bench->subboards[at ^ 1], &bench->subboards[at], move);
            ck_assert(rules_play(&task.rules, &play.game.field, &play.game.flood,
                                 subboard_move(&bench->frame, move.cell)));
            ck_assert(
                audit_subboard(&bench->frame, &bench->subboards[at ^ 1], &play.game.field, 0));
        }
        flood_free(&play.game.flood);
        field_free(&play.game.field);
    }
    free(bench);
}
END_TEST

START_TEST(each_term_counts_the_blocks_that_it_names) {
    /* Color 1 is the first and 2 the second. The middle column is graded. */
    const uint8_t columns[3][2 * SWEEP_LANES] = {{0, 0, 2, 2, 3, 2, 2, 2, 2},
                                                 {0, 0, 1, 1, 2, 3, 4, 5, 1, 6, 1},
                                                 {0, 0, 1, 1, 2, 2, 2, 2, 4}};
    const int32_t counts[BLOCK_TERMS] = {
        [TERM_LONE] = 4,   [TERM_FAR] = 3,   [TERM_REMOTE] = 2, [TERM_EXPOSED] = 2,
        [TERM_BESIDE] = 2, [TERM_ABOVE] = 1, [TERM_SQUARE] = 1};
    for (size_t term = 0; term < BLOCK_TERMS; term++) {
        SweepWeights weights = {0};
        TermLanes lanes;
        weights.of[term] = -3;
        terms_prepare(&lanes, &weights, 1, 2, SWEEP_LANES);
        ck_assert_int_eq(terms_of_column(&lanes, columns[0] + 2, columns[1] + 2, columns[2] + 2, 9),
                         -3 * counts[term]);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("sweep subboard", a_subboard_of_the_whole_board_follows_the_field,
                    each_term_counts_the_blocks_that_it_names);
}
