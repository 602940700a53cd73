#include <stdlib.h>
#include <string.h>

#include "game/generate.h"
#include "search/beam/network/features.h"
#include "search/beam/network/model.h"
#include "tests/support.h"

/* Columns, rows, colors and the minimum group: every lane width, with and without spare room. */
static const uint32_t boards[][4] = {
    {15, 15, 5, 2},  {16, 16, 2, 2}, {16, 16, 7, 1}, {3, 16, 3, 3},  {25, 13, 6, 2},
    {15, 15, 20, 2}, {9, 32, 4, 2},  {20, 17, 3, 4}, {6, 44, 13, 2}, {5, 64, 2, 2},
    {128, 2, 3, 2},  {1, 1, 1, 1},   {2, 64, 1, 2},  {16, 16, 1, 2}, {12, 12, 255, 1},
};

typedef struct {
    Scan scan;
    Features features;
    Child children[KERNEL_MAX_BLOCKS + 1];
    uint64_t board[KERNEL_MAX_PLANES * KERNEL_MAX_WORDS];
} Runner;

static Runner *runner_open(Backend backend, const Field *field, const Rules *rules) {
    Runner *runner = aligned_alloc(_Alignof(Runner), sizeof *runner);
    Shape shape;
    ck_assert_ptr_nonnull(runner);
    ck_assert(kernel_shape(field, &shape));
    scan_init(&runner->scan, backend, &shape, rules);
    kernel_pack(&shape, field, runner->board);
    return runner;
}

static void assert_holds(const Runner *runner, const uint64_t *board, const Field *field) {
    uint64_t expected[KERNEL_MAX_PLANES * KERNEL_MAX_WORDS];
    kernel_pack(&runner->scan.shape, field, expected);
    ck_assert(memcmp(board, expected, shape_words(&runner->scan.shape) * sizeof *board) == 0);
}

static void assert_lists(Runner *runner, const Group *groups, uint32_t count) {
    ck_assert_uint_eq(runner->scan.kernel->list(&runner->scan, runner->board, runner->children),
                      count);
    bool same = true;
    for (uint32_t i = 0; i < count; i++) {
        const Child *child = &runner->children[i];
        same &= child->x == groups[i].move.x && child->y == groups[i].move.y &&
                child->size == groups[i].size && child->color == groups[i].color;
    }
    ck_assert(same);
}

/* Evaluates one child, checks it against the field after that move, and moves on to it. */
static Child runner_advance(Runner *runner, uint32_t index, const Field *after, Flood *flood) {
    Scan *scan = &runner->scan;
    Child child = runner->children[index];
    scan->kernel->make(scan, &child, 1);
    scan->kernel->evaluate(&runner->features, scan, &child, 1);
    assert_holds(runner, scan_child(scan, child.slot), after);
    ck_assert_uint_eq(child.hash, kernel_hash(scan, scan_child(scan, child.slot)));
    ck_assert(child.pairless == !field_has_move(after, flood, 2));
    scan->kernel->play(scan, runner->board, child.x, child.y, runner->board);
    assert_holds(runner, runner->board, after);
    return child;
}

static void play_on_both(const uint32_t *board, uint64_t seed) {
    Field field;
    Flood flood;
    Rng rng = {seed};
    const Rules rules = {.min_group = board[3],
                         .closing = seed % 3 == 0 ? CLOSING_STAY : CLOSING_LEFT};
    Group groups[512];
    ck_assert(generate_field(&field, board[0], board[1], board[2], seed));
    ck_assert(flood_init(&flood, &field));
    Runner *portable = runner_open(BACKEND_PORTABLE, &field, &rules);
    Runner *best = runner_open(kernel_best_backend(), &field, &rules);
    const Plan plan = plan_draw(&field, &rng, PLAN_SAVED_LUCK, PLAN_SECOND_LUCK);
    const Network *network = model_table[MODEL_STANDARD].network;
    features_init(&portable->features, &portable->scan, network, plan);
    features_init(&best->features, &best->scan, network, plan);
    for (;;) {
        const uint32_t count = field_groups(&field, &flood, board[3], groups);
        assert_lists(portable, groups, count);
        assert_lists(best, groups, count);
        if (count == 0) {
            break;
        }
        /* Sparing a color lets it grow dense, as it does in a good game. */
        uint32_t index = rng_below(&rng, count);
        for (uint32_t tries = 0; tries < 8 && groups[index].color == plan.saved; tries++) {
            index = rng_below(&rng, count);
        }
        rules_play(&rules, &field, &flood, groups[index].move);
        const Child a = runner_advance(portable, index, &field, &flood);
        const Child b = runner_advance(best, index, &field, &flood);
        ck_assert_mem_eq(portable->features.inputs, best->features.inputs,
                         sizeof(int16_t[NETWORK_INPUTS]));
        ck_assert(a.hash == b.hash && a.context == b.context && a.value == b.value);
    }
    free(portable);
    free(best);
    flood_free(&flood);
    field_free(&field);
}

START_TEST(kernels_agree_with_the_field_and_each_other) {
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        for (uint64_t seed = 1; seed <= 6; seed++) {
            play_on_both(boards[i], seed);
        }
    }
}
END_TEST

static uint64_t perft_packed(Runner *runner, const uint64_t *board, uint32_t depth) {
    Child children[128];
    const uint32_t count = runner->scan.kernel->list(&runner->scan, board, children);
    uint64_t total = depth == 1 ? count : 0;
    for (uint32_t i = 0; i < count && depth > 1; i++) {
        uint64_t next[64];
        runner->scan.kernel->play(&runner->scan, board, children[i].x, children[i].y, next);
        total += perft_packed(runner, next, depth - 1);
    }
    return total;
}

static uint64_t perft_plain(const Field *field, Flood *flood, uint32_t depth) {
    Group groups[128];
    const uint32_t count = field_groups(field, flood, 2, groups);
    uint64_t total = depth == 1 ? count : 0;
    for (uint32_t i = 0; i < count && depth > 1; i++) {
        Field next;
        ck_assert(field_clone(&next, field));
        field_play(&next, flood, groups[i].move, 2, CLOSING_LEFT);
        total += perft_plain(&next, flood, depth - 1);
        field_free(&next);
    }
    return total;
}

START_TEST(perft_counts_match_the_field) {
    Field field;
    Flood flood;
    ck_assert(generate_field(&field, 12, 12, 4, 9) && flood_init(&flood, &field));
    const uint64_t expected = perft_plain(&field, &flood, 3);
    ck_assert_uint_gt(expected, 10000);
    for (Backend backend = BACKEND_PORTABLE; backend <= kernel_best_backend(); backend++) {
        Runner *runner = runner_open(backend, &field, &rules_presets[0].rules);
        ck_assert_uint_eq(perft_packed(runner, runner->board, 3), expected);
        free(runner);
    }
    flood_free(&flood);
    field_free(&field);
}
END_TEST

START_TEST(a_shrinking_board_moves_to_a_smaller_shape) {
    Field field;
    Shape shape;
    ck_assert(generate_field(&field, 10, 65, 9, 1));
    ck_assert(!kernel_shape(&field, &shape));
    field_free(&field);
    ck_assert(field_init(&field, 200, 200));
    field_stack(&field, 0, 1);
    ck_assert(kernel_shape(&field, &shape));
    ck_assert(shape.lane_bits == 16 && shape.words == 4 && shape.planes == 3);
    field_free(&field);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("kernel", kernels_agree_with_the_field_and_each_other,
                    perft_counts_match_the_field, a_shrinking_board_moves_to_a_smaller_shape);
}
