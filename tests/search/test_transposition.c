#include "search/exact/transposition.h"
#include "search/positions/codec.h"
#include "tests/support_search.h"

enum { WORDS = 3, KEYS = 30000 };

typedef void Check(TranspositionTable *table, Worker *worker);

static void check_colliding_hashes(TranspositionTable *table, Worker *worker) {
    const uint64_t stored[WORDS] = {1, 2, 3};
    const uint64_t other[WORDS] = {1, 2, 4};
    ck_assert(!tt_store(table, 7, stored, 5, TT_CHEAP));
    tt_grow(table, worker, 0, 0);
    ck_assert(tt_store(table, 7, stored, 5, TT_CHEAP));
    ck_assert(!tt_covers(table, 7, other, INT64_MIN));
    ck_assert(!tt_store(table, 7, stored, -9, TT_DEAR));
    ck_assert(tt_covers(table, 7, stored, 5));
    ck_assert(!tt_covers(table, 7, stored, 6));
    for (uint64_t i = 0; i < 50; i++) {
        tt_store(table, 7, (const uint64_t[WORDS]){i, 0, 0}, 99, TT_CHEAP);
    }
    ck_assert(tt_covers(table, 7, stored, 5));
    ck_assert(!tt_covers(table, 7, other, INT64_MIN));
}

/* Stores each key's number as its value, and counts those that are still there after. */
static uint32_t fill(TranspositionTable *table, Worker *worker, size_t reserve) {
    uint32_t kept = 0;
    uint32_t wrong = 0;
    for (int64_t i = 0; i < KEYS; i++) {
        const uint64_t key[WORDS] = {0, (uint64_t)i, 0};
        tt_grow(table, worker, tt_store(table, codec_hash(key, WORDS), key, i, TT_CHEAP), reserve);
    }
    for (int64_t i = 0; i < KEYS; i++) {
        const uint64_t key[WORDS] = {0, (uint64_t)i, 0};
        kept += tt_covers(table, codec_hash(key, WORDS), key, i);
        wrong += tt_covers(table, codec_hash(key, WORDS), key, i + 1);
    }
    ck_assert_uint_eq(wrong, 0);
    return kept;
}

static void check_growth(TranspositionTable *table, Worker *worker) {
    ck_assert_uint_gt(fill(table, worker, 0), KEYS * 9 / 10);
}

static void check_full_table(TranspositionTable *table, Worker *worker) {
    const size_t reserve = worker_memory_left(worker) - (300 << 10);
    const uint32_t kept = fill(table, worker, reserve);
    ck_assert(kept > KEYS / 10 && kept < KEYS / 3);
}

/* A table needs a worker, so the checks run as a strategy. */
static void *checker_open(Worker *worker, uint32_t argument) {
    static Check *const checks[] = {check_colliding_hashes, check_growth, check_full_table};
    TranspositionTable table;
    ck_assert(tt_open(&table, worker, WORDS));
    checks[argument](&table, worker);
    worker_offer(worker, &(Move){0, 0}, 1, (Outcome){1, 0, 1});
    return NULL;
}

static void run_check(uint32_t index) {
    static const Strategy checker = {.name = "checker", .open = checker_open};
    Field field = support_field("11");
    const Task task = support_task(&field, "contest");
    Settings settings = support_settings_for(&checker, 0);
    settings.argument = index;
    Answer answer = support_solve_with(&task, &settings);
    ck_assert_str_eq(answer.strategy, "checker");
    game_free(&answer.game);
    field_free(&field);
}

START_TEST(positions_with_one_hash_are_told_apart) {
    run_check(0);
}
END_TEST

START_TEST(growing_keeps_the_entries) {
    run_check(1);
}
END_TEST

START_TEST(a_full_table_forgets_but_never_errs) {
    run_check(2);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("transposition", positions_with_one_hash_are_told_apart,
                    growing_keeps_the_entries, a_full_table_forgets_but_never_errs);
}
