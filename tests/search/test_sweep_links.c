#include "search/sweep/links.h"
#include "tests/support.h"

/* Counts color 1 with a window on the given columns and rows. */
static LinksCount count_in(const char *rows, LinksFrame frame) {
    Field field = support_field(rows);
    Links links = {0};
    uint64_t window[LINKS_COLUMNS];
    ck_assert(links_load(&links, &field, 1, frame, window));
    field_free(&field);
    return links_count(&links, window, frame.columns);
}

START_TEST(a_winding_cluster_is_joined_throughout) {
    const LinksCount count =
        count_in("211112/222212/111212/121112/122222", (LinksFrame){1, 5, 0, 8, 8});
    ck_assert_int_eq(count.loose, 0);
}
END_TEST

START_TEST(a_loose_block_is_lost_unless_it_may_go_on_out_of_sight) {
    /* Two blocks are walled in, one is in the top row and one in the last column. */
    const LinksCount count = count_in("122122/122222/121121/122222", (LinksFrame){1, 5, 0, 4, 4});
    ck_assert_int_eq(count.loose, 4);
    ck_assert_int_eq(count.lost, 2);
}
END_TEST

START_TEST(a_cluster_below_the_window_counts_until_it_is_joined) {
    const LinksFrame frame = {0, 6, 2, 3, 3};
    ck_assert_int_eq(count_in("222222/222222/112122/112122", frame).lost, 2);
    ck_assert_int_eq(count_in("222222/211122/112122/112122", frame).loose, 0);
}
END_TEST

START_TEST(a_removal_lowers_the_blocks_above_it) {
    const Links links = {.below = 2};
    ck_assert_uint_eq(links_without(&links, 0x53, 1), 0x2B);
    ck_assert_uint_eq(links_without(&links, 0x53, 100), 0x53);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("sweep_links", a_winding_cluster_is_joined_throughout,
                    a_loose_block_is_lost_unless_it_may_go_on_out_of_sight,
                    a_cluster_below_the_window_counts_until_it_is_joined,
                    a_removal_lowers_the_blocks_above_it);
}
