/* Whatever is read as an answer, from memory or from a file, leaves a legal game. */
#include <unistd.h>

#include "formats/moves/answers.h"
#include "game/generate.h"
#include "tests/fuzz/fuzz.h"

static void check_game(const Board *board, const Rules *rules, const Game *game, Outcome outcome) {
    const Solution solution = {.game = game, .outcome = outcome};
    for (int format = MOVES_CONTEST; format <= MOVES_LINES; format++) {
        Text text = {0};
        Game read = {0};
        Outcome again = outcome;
        Error error;
        REQUIRE(moves_write((MovesFormat)format, board, rules, &solution, &text, &error));
        REQUIRE(format == MOVES_TATHAM || moves_read(text.data, text.length, &board->field, rules,
                                                     &read, &again, &error) == MOVES_LEGAL);
        REQUIRE(outcome_compare(OBJECTIVE_MOVES, outcome, again) == 0);
        game_free(&read);
        text_free(&text);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Rules rules = rules_presets[0].rules;
    rules.min_group = 1 + (uint32_t)(size % 3);
    Field field;
    Board board;
    REQUIRE(generate_field(&field, 9, 8, 3, 1));
    board_adopt(&board, &field);
    Game game = {0};
    Outcome outcome;
    Error error;
    if (moves_read((const char *)data, size, &board.field, &rules, &game, &outcome, &error) !=
        MOVES_UNREADABLE) {
        check_game(&board, &rules, &game, outcome);
    }
    fuzz_put_on_standard_input(data, size);
    Answers answers;
    RecordedRules recorded;
    bool is_recorded = false;
    if (answers_load(&answers, "-", CLOCK_NEVER, &error) &&
        answers_read_rules(&answers, &recorded, &is_recorded, &error) &&
        answers_read_last(&answers, &board.field, &rules, &game, &outcome, &error) !=
            MOVES_UNREADABLE) {
        check_game(&board, &rules, &game, outcome);
    }
    text_free(&answers.text);
    game_free(&game);
    board_free(&board);
    return 0;
}
