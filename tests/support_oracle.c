#include "tests/support_oracle.h"

#include "base/numbers.h"

enum { ORACLE_MAX_DEPTH = 32, ORACLE_MAX_GROUPS = 64, ORACLE_PRESETS = 9 };

typedef struct {
    Field field;
    Group groups[ORACLE_MAX_GROUPS];
    uint32_t untried;
    int64_t score;
} OracleLevel;

static void oracle_note(Oracle *oracle, const Task *task, const OracleLevel *end, uint32_t moves) {
    const Field *field = &end->field;
    const Outcome outcome = {end->score + rules_ending(&task->rules, field->counts, field->colors),
                             field->blocks, moves};
    const Objective objective = task->goal.objective;
    if (task->goal.clearing_only && field->blocks > 0) {
        return;
    }
    if (oracle->games++ == 0) {
        oracle->best = oracle->shortest = outcome;
    }
    if (outcome_compare(objective, outcome, oracle->best) > 0) {
        oracle->best = outcome;
    }
    if (moves < oracle->shortest.moves ||
        (moves == oracle->shortest.moves &&
         outcome_compare(objective, outcome, oracle->shortest) > 0)) {
        oracle->shortest = outcome;
    }
}

static void oracle_enter(Oracle *oracle, const Task *task, Flood *flood, OracleLevel *level,
                         uint32_t depth) {
    level->untried = depth < task->goal.max_moves
                         ? field_groups(&level->field, flood, task->rules.min_group, level->groups)
                         : 0;
    if (level->untried == 0) {
        oracle_note(oracle, task, level, depth);
    }
}

Oracle oracle_solve(const Task *task) {
    OracleLevel levels[ORACLE_MAX_DEPTH] = {0};
    Oracle oracle = {0};
    Flood flood;
    bool has_memory = flood_init(&flood, task->field);
    for (uint32_t depth = 0; depth < ORACLE_MAX_DEPTH; depth++) {
        has_memory &= field_clone(&levels[depth].field, task->field);
    }
    ck_assert(has_memory);
    oracle_enter(&oracle, task, &flood, levels, 0);
    for (uint32_t depth = 0; depth > 0 || levels[0].untried > 0;) {
        OracleLevel *level = &levels[depth];
        if (level->untried == 0) {
            depth--;
            continue;
        }
        const Group group = level->groups[--level->untried];
        field_copy(&level[1].field, &level->field);
        rules_play(&task->rules, &level[1].field, &flood, group.move);
        level[1].score = level->score + rules_group(&task->rules, group.size);
        oracle_enter(&oracle, task, &flood, level + 1, ++depth);
    }
    for (uint32_t depth = 0; depth < ORACLE_MAX_DEPTH; depth++) {
        field_free(&levels[depth].field);
    }
    flood_free(&flood);
    return oracle;
}

static Poly oracle_poly(Rng *rng) {
    static const Poly odd[] = {
        {{0}},        {{1}},        {{-3}},       {{0, 1}},        {{0, -1}},    {{20, -3}},
        {{0, 0, -1}}, {{0, 9, -1}}, {{-7, 0, 1}}, {{2, -3, 2, 2}}, {{1, -2, 1}}, {{0, 30, -11, 1}},
    };
    return odd[rng_below(rng, COUNT_OF(odd))];
}

static Rules oracle_rules(Rng *rng) {
    Rules rules = rules_presets[rng_below(rng, ORACLE_PRESETS)].rules;
    if (rng_below(rng, 2) == 0) {
        rules.group_score = oracle_poly(rng);
        rules.color_penalty = oracle_poly(rng);
        rules.leftover_penalty = oracle_poly(rng);
        rules.clear_bonus = ((int64_t)rng_below(rng, 4) - 1) * 25;
        rules.end_bonus = oracle_poly(rng);
    }
    rules.closing = (Closing)rng_below(rng, 3);
    rules.min_group = rng_below(rng, 3) == 0 ? 2 : 1 + rng_below(rng, 4);
    return rules;
}

/* Each block of a random board becomes a square of `scale` blocks a side. */
static void oracle_field(Field *field, Rng *rng, uint32_t min_group) {
    static const uint32_t blocks_by_min_group[] = {0, 9, 22, 28, 30};
    const uint32_t scale = rng_below(rng, 8) == 0 ? 6 : 1;
    const uint32_t blocks = scale > 1 ? 8 : blocks_by_min_group[min_group];
    const uint32_t width = 1 + rng_below(rng, MIN(blocks, 10));
    const uint32_t height = blocks / width;
    const uint32_t colors = 2 + rng_below(rng, min_group > 2 ? 2 : 4);
    ck_assert(field_init(field, width * scale, height * scale));
    for (uint32_t cell = 0; cell < width * height; cell++) {
        const uint8_t color = (uint8_t)(1 + rng_below(rng, colors));
        for (uint32_t i = 0; i < scale * scale; i++) {
            field_stack(field, cell % width * scale + i % scale, color);
        }
    }
}

Task oracle_task(Field *field, uint64_t seed) {
    Rng rng = {seed};
    Task task = {.field = field, .rules = oracle_rules(&rng)};
    task.goal.objective = rng_below(&rng, 2) == 0 ? OBJECTIVE_SCORE : (Objective)rng_below(&rng, 3);
    task.goal.max_moves = rng_below(&rng, 4) == 0 ? 1 + rng_below(&rng, 6) : GOAL_NO_MOVE_LIMIT;
    task.goal.clearing_only = rng_below(&rng, 5) == 0;
    for (;;) {
        Flood flood;
        oracle_field(field, &rng, task.rules.min_group);
        ck_assert(flood_init(&flood, field));
        const bool has_move = field_has_move(field, &flood, task.rules.min_group);
        flood_free(&flood);
        if (has_move) {
            return task;
        }
        field_free(field);
    }
}

void oracle_assert_optimal(const Task *task, const Oracle *oracle, Answer answer) {
    ck_assert(answer.proven);
    ck_assert_int_eq(answer.admitted, oracle->games > 0);
    if (answer.admitted) {
        ck_assert(answer.finished);
        ck_assert_int_eq(outcome_compare(task->goal.objective, answer.outcome, oracle->best), 0);
    }
    game_free(&answer.game);
}
