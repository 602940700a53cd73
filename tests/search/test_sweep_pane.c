#include <stdlib.h>

#include "game/generate.h"
#include "search/sweep/pane.h"
#include "search/sweep/style.h"
#include "tests/support_search.h"

typedef struct {
    PaneFrame frame;
    Pane panes[2];
    Group groups[PANE_MAX_CELLS];
} Bench;

/* Previews every move, checks that none of the field's is missed, and returns one at random. */
static bool pick_move(Bench *bench, const Pane *pane, SweepPlay *play, PaneMove *pick) {
    uint32_t count = 0;
    PaneMove move = {0};
    pane_find_groups(&bench->frame, pane);
    while (pane_preview(&bench->frame, pane, &move)) {
        const int32_t bound = move.value;
        pane_refine(&bench->frame, pane, &move);
        ck_assert_int_le(move.value, bound);
        *pick = rng_below(play->rng, ++count) == 0 ? move : *pick;
    }
    uint32_t expected = 0;
    for (uint32_t i = field_groups(&play->field, &play->flood, 2, bench->groups); i-- > 0;) {
        expected += bench->groups[i].color != 1 && bench->groups[i].size <= PANE_MAX_GROUP;
    }
    ck_assert_uint_eq(count, expected);
    return count > 0;
}

static void assert_shows(const PaneFrame *frame, const Pane *pane, const Field *field) {
    ck_assert_uint_eq(pane->columns, field->columns);
    for (uint32_t x = 0; x < field->columns; x++) {
        const uint8_t *column = pane->cells + (x + PANE_MARGIN) * frame->stride + SWEEP_LANES;
        ck_assert_uint_eq(pane->heights[x + PANE_MARGIN], field->heights[x]);
        ck_assert_mem_eq(column, field->cells + field_index(field, x, 0), field->height + 1);
    }
}

/* Low boards close columns, and tall ones span several lanes. */
START_TEST(a_pane_of_the_whole_board_follows_the_field) {
    Bench *bench = calloc(1, sizeof *bench);
    ck_assert_ptr_nonnull(bench);
    for (uint32_t seed = 0; seed < 12; seed++) {
        Rng rng = {seed};
        SweepPlay play = {.rng = &rng};
        ck_assert(generate_field(&play.field, 2 + seed * 2, 48 >> seed % 5, 3 + seed % 3, seed));
        ck_assert(flood_init(&play.flood, &play.field));
        const Task task = support_task(&play.field, "contest");
        const PaneJob job = {0, play.field.columns,          0, 64, 64, 64, true, 1,
                             2, sweep_styles[STYLE_LINK].low};
        play.task = &task;
        pane_load(&bench->frame, bench->panes, &play, &job);
        PaneMove move = {0};
        for (size_t at = 0; pick_move(bench, &bench->panes[at], &play, &move); at ^= 1) {
            pane_play(&bench->frame, &bench->panes[at ^ 1], &bench->panes[at], move);
            ck_assert(field_play(&play.field, &play.flood, pane_move(&bench->frame, move.cell), 2));
            assert_shows(&bench->frame, &bench->panes[at ^ 1], &play.field);
        }
        flood_free(&play.flood);
        field_free(&play.field);
    }
    free(bench);
}
END_TEST

START_TEST(each_term_counts_the_blocks_that_it_names) {
    /* Color 1 is the first and 2 the second. The middle column is graded. */
    const uint8_t columns[3][2 * SWEEP_LANES] = {{0, 0, 2, 2, 3, 2, 2, 2, 2},
                                                 {0, 0, 1, 1, 2, 3, 4, 5, 1, 6, 1},
                                                 {0, 0, 1, 1, 2, 2, 2, 2, 4}};
    const int32_t counts[GRADE_TERMS] = {
        [TERM_LONE] = 4,    [TERM_FAR] = 3,    [TERM_REMOTE] = 2,
        [TERM_EXPOSED] = 2, [TERM_FIRST] = 4,  [TERM_BESIDE] = 2,
        [TERM_ABOVE] = 1,   [TERM_SQUARE] = 1, [TERM_FIRST_LONE] = 2};
    for (size_t term = 0; term < GRADE_TERMS; term++) {
        SweepWeights weights = {0};
        Grader grader;
        weights.of[term] = -3;
        grade_prepare(&grader, &weights, 1, 2, SWEEP_LANES);
        ck_assert_int_eq(grade_column(&grader, columns[0] + 2, columns[1] + 2, columns[2] + 2, 9),
                         -3 * counts[term]);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("sweep_pane", a_pane_of_the_whole_board_follows_the_field,
                    each_term_counts_the_blocks_that_it_names);
}
