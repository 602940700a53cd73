/* What a strategy may rely on, checked by small strategies that each play one round. */
#include <stdatomic.h>
#include <string.h>

#include "tests/support_search.h"

enum { MIB = 1 << 20 };

typedef bool Round(Worker *worker, void *state);

static void *open_stateless(Worker *worker, uint32_t argument) {
    (void)argument;
    return worker;
}

static Strategy strategy_of(const char *name, Round *round) {
    return (Strategy){.name = name, .open = open_stateless, .round = round};
}

/* Plays "11222" to its end and returns the best's score. */
static int64_t run_round(Round *round, Settings settings, Summary *summary) {
    const Strategy strategy = strategy_of("test", round);
    Field field = support_field("11222");
    const Task task = support_task(&field, "contest");
    Error error;
    settings.strategy = &strategy;
    Solver *solver = solver_start(&task, &settings, NULL, NULL, &error);
    ck_assert(solver != NULL && solver_wait(solver, CLOCK_NEVER));
    solver_summary(solver, summary);
    const int64_t score = solver_progress(solver).outcome.score;
    solver_free(solver);
    field_free(&field);
    return score;
}

static const Tally *tally_of(const Summary *summary, const char *name) {
    uint32_t i = 0;
    while (i + 1 < summary->count && strcmp(summary->tallies[i].strategy, name) != 0) {
        i++;
    }
    ck_assert_str_eq(summary->tallies[i].strategy, name);
    return &summary->tallies[i];
}

static bool spend_all(Worker *worker, void *state) {
    (void)state;
    while (worker_spend(worker, 1)) {
    }
    return true;
}

START_TEST(one_thread_stops_at_exactly_the_work_limit) {
    Summary summary;
    run_round(spend_all, support_settings_for(NULL, 12345), &summary);
    ck_assert_uint_eq(tally_of(&summary, "test")->positions, 12345);
}
END_TEST

START_TEST(threads_share_the_work_limit) {
    Summary summary;
    Settings settings = support_settings_for(NULL, 1000000);
    settings.threads = 4;
    run_round(spend_all, settings, &summary);
    ck_assert_uint_ge(tally_of(&summary, "test")->positions, 1000000);
    ck_assert_uint_le(tally_of(&summary, "test")->positions, 1010000);
}
END_TEST

static bool play_two_members(Worker *worker, void *state) {
    static Strategy members[2];
    members[0] = strategy_of("first", spend_all);
    members[1] = strategy_of("second", spend_all);
    ck_assert_uint_eq(worker_budget(worker), 1000);
    ck_assert(worker_round(worker, &members[0], state, 300));
    ck_assert(worker_spend(worker, 0) && !worker_stopping(worker));
    ck_assert_uint_eq(worker_budget(worker), 700);
    worker_round(worker, &members[1], state, 5000);
    ck_assert(worker_stopping(worker));
    return false;
}

START_TEST(a_portfolio_cuts_rounds_and_credits_its_members) {
    Summary summary;
    run_round(play_two_members, support_settings_for(NULL, 1000), &summary);
    ck_assert_uint_eq(tally_of(&summary, "first")->positions, 300);
    ck_assert_uint_eq(tally_of(&summary, "second")->positions, 700);
    ck_assert_uint_eq(tally_of(&summary, "test")->positions, 0);
}
END_TEST

static bool play_two_slices(Worker *worker, void *state) {
    (void)state;
    worker_begin_slice(worker, (TimeSlice){0.25, UINT64_MAX});
    ck_assert_uint_eq(worker_budget(worker), 250);
    worker_spend(worker, 125);
    ck_assert_double_eq_tol(worker_slice_progress(worker), 0.5, 1e-9);
    worker_spend(worker, 175);
    ck_assert_double_ge(worker_slice_progress(worker), 1);
    ck_assert_uint_eq(worker_budget(worker), 0);
    worker_begin_slice(worker, (TimeSlice){1, UINT64_C(100) * WORKER_POSITION_EFFORT});
    ck_assert_uint_eq(worker_budget(worker), 100);
    return false;
}

START_TEST(a_time_slice_sets_the_budget_by_its_share_or_its_cap) {
    Summary summary;
    run_round(play_two_slices, support_settings_for(NULL, 1000), &summary);
    ck_assert_uint_eq(tally_of(&summary, "test")->positions, 300);
}
END_TEST

static _Atomic int64_t test_time;

static int64_t read_test_clock(void *context) {
    (void)context;
    return test_time;
}

static bool spend_a_microsecond_each(Worker *worker, void *state) {
    (void)state;
    for (int i = 0; i < 500; i++) {
        test_time += CLOCK_MILLISECOND;
        ck_assert(worker_spend(worker, 1000));
    }
    ck_assert_uint_gt(worker_budget(worker), 490000);
    ck_assert_uint_lt(worker_budget(worker), 510000);
    test_time = CLOCK_SECOND - 1;
    ck_assert(!worker_spend(worker, 1));
    return true;
}

START_TEST(the_budget_follows_the_pace_and_rounds_end_before_the_deadline) {
    Summary summary;
    Settings settings = support_settings_for(NULL, 0);
    settings.clock = (Clock){read_test_clock, NULL};
    settings.deadline = CLOCK_SECOND;
    run_round(spend_a_microsecond_each, settings, &summary);
    ck_assert_uint_eq(tally_of(&summary, "test")->positions, 500001);
}
END_TEST

static bool offer_badly(Worker *worker, void *state) {
    (void)state;
    const Move illegal[] = {{0, 0}, {4, 0}};
    const Move legal[] = {{0, 0}, {0, 0}};
    Outcome best;
    ck_assert(!worker_offer(worker, illegal, 2, (Outcome){900, 0, 2}));
    ck_assert(!worker_best(worker, NULL, &best));
    ck_assert(worker_offer(worker, legal, 2, (Outcome){900, 0, 2}));
    ck_assert(worker_best(worker, NULL, &best));
    ck_assert(!worker_wants(worker, best));
    return false;
}

START_TEST(an_offer_is_replayed_and_never_trusted) {
    Summary summary;
    ck_assert_int_eq(run_round(offer_badly, support_settings_for(NULL, 0), &summary), 5);
    ck_assert_uint_eq(summary.faults, 2);
}
END_TEST

static bool offer_one_move(Worker *worker, void *state) {
    (void)state;
    ck_assert(worker_offer(worker, &(Move){0, 0}, 1, (Outcome){0, 4, 1}));
    return false;
}

START_TEST(an_unfinished_offer_is_completed) {
    /* The fallback starts from the right, and so never joins the four. */
    const Strategy strategy = strategy_of("test", offer_one_move);
    Field field = support_field("2../2../1../122");
    const Task task = support_task(&field, "contest");
    const Settings settings = support_settings_for(&strategy, 0);
    Answer answer = support_solve_with(&task, &settings);
    ck_assert(answer.finished);
    ck_assert_int_eq(answer.outcome.score, 10);
    ck_assert_str_eq(answer.strategy, "test");
    game_free(&answer.game);
    field_free(&field);
}
END_TEST

static bool fill_memory(Worker *worker, void *state) {
    (void)state;
    const size_t share = worker_memory_left(worker);
    ck_assert(share > (size_t)48 * MIB && share < (size_t)64 * MIB);
    ck_assert_ptr_null(worker_alloc(worker, SIZE_MAX));
    void *small = worker_alloc(worker, 1);
    void *rest = worker_alloc(worker, worker_memory_left(worker));
    ck_assert(small != NULL && rest != NULL && ((uintptr_t)small | (uintptr_t)rest) % 64 == 0);
    ck_assert_ptr_null(worker_alloc(worker, MIB));
    worker_release(worker, rest);
    worker_release(worker, small);
    ck_assert_uint_eq(worker_memory_left(worker), share);
    return false;
}

START_TEST(allocations_stay_under_the_cap_and_come_back) {
    Summary summary;
    run_round(fill_memory, support_settings_for(NULL, 0), &summary);
    ck_assert_uint_eq(summary.threads, 1);
}
END_TEST

static void *open_and_fail(Worker *worker, uint32_t argument) {
    ck_assert_ptr_nonnull(worker_alloc(worker, argument));
    return NULL;
}

static bool open_a_failing_member(Worker *worker, void *state) {
    (void)state;
    const Strategy member = {.name = "member", .open = open_and_fail};
    const uint8_t *own = worker_alloc(worker, 100);
    const size_t left = worker_memory_left(worker);
    ck_assert_ptr_null(worker_open(worker, &member, MIB));
    ck_assert_uint_eq(worker_memory_left(worker), left);
    worker_spend(worker, own[99] == 0);
    return false;
}

START_TEST(a_member_that_fails_to_open_gives_its_memory_back) {
    Summary summary;
    run_round(open_a_failing_member, support_settings_for(NULL, 0), &summary);
    ck_assert_uint_eq(tally_of(&summary, "test")->positions, 1);
}
END_TEST

static bool lose_a_game_and_prove(Worker *worker, void *state) {
    (void)state;
    worker_offer(worker, &(Move){9, 0}, 1, (Outcome){900, 0, 1});
    worker_prove(worker);
    worker_spend(worker, !worker_stopping(worker));
    return false;
}

START_TEST(a_worker_that_has_lost_a_game_proves_nothing) {
    Summary summary;
    run_round(lose_a_game_and_prove, support_settings_for(NULL, 0), &summary);
    ck_assert_uint_eq(tally_of(&summary, "test")->positions, 1);
}
END_TEST

static _Atomic int made, finished;

static void *make_table(Worker *worker) {
    made++;
    return worker_alloc(worker, (size_t)20 * MIB);
}

static void finish_table(void *table) {
    finished += table != NULL;
}

static bool share_a_table(Worker *worker, void *state) {
    (void)state;
    static const Shared table = {make_table, finish_table};
    const bool has_table = worker_shared(worker, &table) != NULL;
    const size_t left = worker_memory_left(worker);
    worker_spend(worker, has_table && left > (size_t)8 * MIB && left < (size_t)11 * MIB);
    return false;
}

START_TEST(shared_state_is_made_once_and_charged_to_all) {
    Summary summary;
    Settings settings = support_settings_for(NULL, 0);
    settings.threads = 4;
    run_round(share_a_table, settings, &summary);
    ck_assert_uint_eq(tally_of(&summary, "test")->positions, 4);
    ck_assert(made == 1 && finished == 1);
}
END_TEST

static bool count_threads(Worker *worker, void *state) {
    (void)state;
    worker_spend(worker, worker_settings(worker)->threads);
    return false;
}

START_TEST(threads_narrow_when_memory_is_short) {
    Summary summary;
    Settings settings = support_settings_for(NULL, 0);
    settings.threads = 64;
    settings.memory = (size_t)32 * MIB;
    run_round(count_threads, settings, &summary);
    ck_assert(summary.threads > 1 && summary.threads < 64);
    ck_assert_uint_eq(tally_of(&summary, "test")->positions, summary.threads * summary.threads);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("worker", one_thread_stops_at_exactly_the_work_limit,
                    threads_share_the_work_limit, a_portfolio_cuts_rounds_and_credits_its_members,
                    a_time_slice_sets_the_budget_by_its_share_or_its_cap,
                    the_budget_follows_the_pace_and_rounds_end_before_the_deadline,
                    an_offer_is_replayed_and_never_trusted, an_unfinished_offer_is_completed,
                    allocations_stay_under_the_cap_and_come_back,
                    a_member_that_fails_to_open_gives_its_memory_back,
                    a_worker_that_has_lost_a_game_proves_nothing,
                    shared_state_is_made_once_and_charged_to_all,
                    threads_narrow_when_memory_is_short);
}
