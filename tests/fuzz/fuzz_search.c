/* The search, on a board, rules, a goal, given games and parameters that the input chooses. Its
 * answer is legal, scored truly and no worse than the resumed game, and brute force confirms a
 * proof. */
#include "base/numbers.h"
#include "game/generate.h"
#include "game/playout.h"
#include "search/solver.h"
#include "tests/fuzz/fuzz.h"

enum { BRUTE_FORCE_BLOCKS = 12 };

typedef struct {
    const uint8_t *at, *end;
} Bytes;

static uint32_t draw(Bytes *bytes, uint32_t below) {
    uint32_t value = 0;
    for (uint32_t reach = 1; reach < below && bytes->at < bytes->end; reach *= 256) {
        value = value * 256 + *bytes->at++;
    }
    return value % below;
}

static Rules draw_rules(Bytes *bytes) {
    Rules rules = rules_presets[draw(bytes, 9)].rules;
    Poly *const polys[] = {&rules.group_score, &rules.leftover_penalty, &rules.color_penalty,
                           &rules.end_bonus};
    for (uint32_t changes = draw(bytes, 5); changes > 0; changes--) {
        Poly *poly = polys[draw(bytes, 4)];
        const uint32_t power = draw(bytes, 5);
        const int64_t term = (int64_t)draw(bytes, 21) - 10;
        poly->terms[power] = term * (INT64_C(1) << 10 * draw(bytes, 4));
    }
    rules.clear_bonus += ((int64_t)draw(bytes, 5) + 2) % 5 * 700 - 1400;
    rules.min_group = (draw(bytes, 4) + 1) % 4 + 1;
    rules.closing = (Closing)((rules.closing + draw(bytes, 3)) % 3);
    return rules;
}

static Settings draw_settings(Bytes *bytes) {
#define PARAMETER_RANGE(name, usual, least, most, meaning) {least, most},
    static const int32_t ranges[][2] = {PARAMETERS(PARAMETER_RANGE)};
    uint32_t strategies = 1;
    while (strategy_table[strategies] != NULL) {
        strategies++;
    }
    Settings settings = solver_defaults(1 + (draw(bytes, 8) == 7), 64 << 20);
    const uint32_t choice = draw(bytes, 2 * strategies);
    settings.strategy = strategy_table[choice < strategies ? choice : choice % 4];
    if (settings.strategy->argument_kind != ARGUMENT_NONE) {
        settings.argument =
            draw(bytes, 8) * (settings.strategy->argument_kind == ARGUMENT_WIDTH ? 100 : 1);
    }
    settings.evaluation = (Evaluation)draw(bytes, 4);
    settings.backend = draw(bytes, 2) == 0 ? settings.backend : BACKEND_PORTABLE;
    settings.work = 1 + draw(bytes, 1500);
    settings.seed = draw(bytes, 256);
    for (uint32_t changes = draw(bytes, 12); changes > 0; changes--) {
        const uint32_t i = draw(bytes, COUNT_OF(ranges));
        const uint32_t kind = draw(bytes, 3);
        const uint32_t span = (uint32_t)(ranges[i][1] - ranges[i][0]) + 1;
        const int32_t value =
            kind < 2 ? ranges[i][kind] : ranges[i][0] + (int32_t)draw(bytes, span);
        memcpy((char *)&settings.parameters + i * sizeof value, &value, sizeof value);
    }
    return settings;
}

/* Plays so many more moves, if there are any and the goal allows them. */
static void play_on(Bytes *bytes, Playout *playout, uint32_t count, Game *game) {
    for (; count > 0 && !playout_is_finished(playout); count--) {
        const uint32_t groups = playout_list(playout);
        playout_play(playout, playout->groups[draw(bytes, groups)].move);
    }
    REQUIRE(game_append(game, playout->moves, playout->count));
}

static void require_none_better(Playout *playout,
                                const Answer *answer) { /* NOLINT(misc-no-recursion) */
    const Goal *goal = &playout->task->goal;
    const uint32_t played = playout->count;
    if (playout_is_finished(playout)) {
        const Outcome outcome = playout_outcome(playout);
        REQUIRE(
            (goal->clearing_only && outcome.left > 0) ||
            (answer->admitted && outcome_compare(goal->objective, outcome, answer->outcome) <= 0));
        return;
    }
    for (uint32_t i = 0; i < playout_list(playout); i++) {
        playout_play(playout, playout->groups[i].move);
        require_none_better(playout, answer);
        playout_replay(playout, played);
    }
}

static void check_search(Bytes *bytes, Playout *playout) {
    const Task *task = playout->task;
    const Settings settings = draw_settings(bytes);
    Game prefix = {0};
    Game resume = {0};
    Answer answer = {0};
    Error error;
    play_on(bytes, playout, draw(bytes, 4), &prefix);
    play_on(bytes, playout, draw(bytes, 2) * draw(bytes, 100), &resume);
    const Outcome given = playout_outcome(playout);
    Solver *solver = solver_start(task, &settings, &prefix, &resume, &error);
    REQUIRE(solver != NULL && solver_wait(solver, CLOCK_NEVER) && solver_answer(solver, &answer));
    solver_free(solver);

    playout_reset(playout);
    for (uint32_t i = 0; i < answer.game.count; i++) {
        REQUIRE(i < task->goal.max_moves && playout_play(playout, answer.game.moves[i]) > 0);
    }
    const Outcome real = playout_outcome(playout);
    REQUIRE(real.score == answer.outcome.score && real.left == answer.outcome.left);
    REQUIRE(answer.game.count >= prefix.count &&
            (prefix.count == 0 ||
             memcmp(prefix.moves, answer.game.moves, prefix.count * sizeof(Move)) == 0));
    REQUIRE(!answer.admitted || answer.finished == playout_is_finished(playout));
    REQUIRE(resume.count == prefix.count || (task->goal.clearing_only && given.left > 0) ||
            outcome_compare(task->goal.objective, real, given) >= 0);
    playout_replay(playout, prefix.count);
    if (answer.proven &&
        playout->field.blocks <= BRUTE_FORCE_BLOCKS - (task->rules.min_group == 1 ? 5U : 0U)) {
        require_none_better(playout, &answer);
    }
    game_free(&answer.game);
    game_free(&resume);
    game_free(&prefix);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const uint32_t sides[] = {1, 2, 3, 3, 4, 4, 5, 6, 8, 12, 16, 17, 33, 65, 130};
    Bytes bytes = {data, data + size};
    Field field;
    Error error;
    const uint32_t width = sides[draw(&bytes, COUNT_OF(sides))];
    const uint32_t side = sides[draw(&bytes, COUNT_OF(sides))];
    const uint32_t colors = 1 + draw(&bytes, 2) * draw(&bytes, 16) + draw(&bytes, 4);
    const bool is_picture = draw(&bytes, 4) == 3;
    REQUIRE((is_picture ? generate_picture : generate_field)(&field, width, MIN(side, 600 / width),
                                                             colors, draw(&bytes, 256)));
    Task task = {&field, draw_rules(&bytes), {.max_moves = GOAL_NO_MOVE_LIMIT}};
    task.goal.objective = (Objective)draw(&bytes, 3);
    task.goal.clearing_only = draw(&bytes, 4) == 3;
    task.goal.max_moves = draw(&bytes, 4) == 3 ? draw(&bytes, 20) : GOAL_NO_MOVE_LIMIT;
    if (rules_check(&task.rules, &field, &error)) {
        Playout playout;
        void *memory = malloc(playout_bytes(&task));
        Group *groups = malloc((field.blocks + 1) * sizeof *groups);
        REQUIRE(memory != NULL && groups != NULL);
        playout_place(&playout, &task, memory);
        playout.groups = groups;
        check_search(&bytes, &playout);
        free(groups);
        free(memory);
    }
    field_free(&field);
    return 0;
}
