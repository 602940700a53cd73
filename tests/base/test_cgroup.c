#include "base/platform/cgroup.h"
#include "tests/support.h"

static void assert_limits(const char *root, uint64_t cpus, uint64_t mib) {
    const CgroupLimits limits = cgroup_limits(root);
    ck_assert_uint_eq(limits.cpus, cpus);
    ck_assert_uint_eq(limits.memory >> 20, mib);
}

START_TEST(an_ancestor_can_set_the_limit) {
    assert_limits("fixtures/cgroups/v2-nested", 3, 256);
}
END_TEST

START_TEST(the_throttling_limit_counts_and_a_part_of_a_cpu_is_one) {
    assert_limits("fixtures/cgroups/v2-high", 1, 64);
    ck_assert_uint_eq(cgroup_limits("fixtures/cgroups/v2-high").freeze, 80000);
}
END_TEST

START_TEST(a_container_has_its_group_at_the_mount) {
    assert_limits("fixtures/cgroups/v1-container", 2, 128);
    assert_limits("fixtures/cgroups/v1-nested", 4, 48);
}
END_TEST

START_TEST(no_limit_and_no_files_limit_nothing) {
    assert_limits("fixtures/cgroups/v1-unlimited", UINT64_MAX, INT64_MAX >> 20);
    assert_limits("fixtures/cgroups/missing", UINT64_MAX, UINT64_MAX >> 20);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("cgroup", an_ancestor_can_set_the_limit,
                    the_throttling_limit_counts_and_a_part_of_a_cpu_is_one,
                    a_container_has_its_group_at_the_mount, no_limit_and_no_files_limit_nothing);
}
