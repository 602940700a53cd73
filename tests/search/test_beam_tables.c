#include <stdlib.h>

#include "base/rng.h"
#include "search/beam/tree.h"
#include "tests/support.h"

enum { WIDTH = 10, LAYERS = 4 };

static void *place_layers(Layers *layers) {
    void *memory = malloc(layers_bytes(LAYERS, 1, WIDTH));
    ck_assert_ptr_nonnull(memory);
    layers_place(layers, LAYERS, 1, WIDTH, memory);
    layers_open(layers, 0, WIDTH);
    return memory;
}

START_TEST(a_layer_keeps_its_best_through_every_pruning) {
    Layers layers;
    void *memory = place_layers(&layers);
    for (uint32_t i = 0; i < 1009; i++) {
        const int32_t place = (int32_t)(i * 400 % 1009); /* each of 0 to 1008 once */
        const Candidate candidate = {.rank = (place - 999) * 1000000, .hash = (uint32_t)rng_mix(i)};
        if (candidate.rank > layers.all[1].floor) {
            layers_add(&layers, &layers.all[1], &candidate);
        }
    }
    const Layer *layer = layers_open(&layers, 1, WIDTH);
    ck_assert_uint_eq(layer->count, WIDTH);
    for (uint32_t i = 0; i < layer->count; i++) {
        ck_assert_int_ge(layer->items[i].rank, 0);
    }
    free(memory);
}
END_TEST

START_TEST(of_two_ways_to_a_position_the_better_stays) {
    Layers layers;
    void *memory = place_layers(&layers);
    layers_add(&layers, &layers.all[1], &(Candidate){.rank = 5, .hash = 7, .parent = 1});
    layers_add(&layers, &layers.all[1], &(Candidate){.rank = 9, .hash = 7, .parent = 2});
    layers_add(&layers, &layers.all[1], &(Candidate){.rank = 8, .hash = 7, .parent = 3});
    const Layer *layer = layers_open(&layers, 1, WIDTH);
    ck_assert_uint_eq(layer->count, 1);
    ck_assert_uint_eq(layer->items[0].parent, 2);
    free(memory);
}
END_TEST

START_TEST(collecting_keeps_only_the_lines_that_live) {
    Field field = support_field("12/12");
    Shape shape;
    ck_assert(kernel_shape(&field, &shape));
    Layers layers;
    BeamTree tree;
    void *layer_memory = place_layers(&layers);
    void *tree_memory = malloc(tree_bytes(&shape, 100, 16));
    ck_assert_ptr_nonnull(tree_memory);
    tree_place(&tree, &shape, &field, 100, 16, tree_memory);
    uint32_t node = 0;
    for (uint8_t depth = 0; depth < 30; depth++) {
        tree_add(&tree, &(Candidate){.parent = node, .x = 99});
        node = tree_add(&tree, &(Candidate){.parent = node, .x = depth});
    }
    layers_add(&layers, &layers.all[1], &(Candidate){.parent = node});
    tree_collect(&tree, &layers, 1);
    ck_assert_uint_eq(tree.count, 31);
    Move moves[30];
    trail_moves(tree.nodes, layers.all[1].items[0].parent, moves, 30);
    for (uint8_t depth = 0; depth < 30; depth++) {
        ck_assert_uint_eq(moves[depth].x, depth);
    }
    free(tree_memory);
    free(layer_memory);
    field_free(&field);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("beam tables", a_layer_keeps_its_best_through_every_pruning,
                    of_two_ways_to_a_position_the_better_stays,
                    collecting_keeps_only_the_lines_that_live);
}
