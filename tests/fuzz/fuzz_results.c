/* Every game that is accepted from a results file has its board, and replays to its record. */
#include <unistd.h>

#include "tests/fuzz/fuzz.h"
#include "tournament/results.h"

static void check_game(const Results *results, const Played *played) {
    const uint32_t index = layout_board(&results->header.layout, played->record.game);
    const Game game = results_moves(results, played);
    Board board;
    Rules rules;
    Flood flood;
    Error error;
    REQUIRE(results_game(results, played->record.game) == played);
    REQUIRE(strchr(results_detail(results, played), '\n') == NULL);
    REQUIRE(board_store_get(&results->boards, index, &board, &rules, &error));
    REQUIRE(flood_init(&flood, &board.field));
    const Outcome outcome = game_replay(&board.field, &flood, &rules, game.moves, game.count);
    REQUIRE(outcome.moves == game.count);
    REQUIRE(played->record.verdict != VERDICT_OK || outcome.score == played->record.outcome.score);
    flood_free(&flood);
    board_free(&board);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Results results = {0};
    ResultsEnd end;
    Error error;
    const int input = fuzz_pipe(data, size);
    if (results_read(&results, input, "in", &end, &error)) {
        REQUIRE(end.sound_bytes >= 0 && (size_t)end.sound_bytes <= size);
        for (uint32_t i = 0; i < results.count; i++) {
            check_game(&results, &results.played[i]);
        }
    }
    close(input);
    results_free(&results);
    return 0;
}
