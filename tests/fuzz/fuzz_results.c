/* Every game that is accepted from a results file has its board, and replays to its record. */
#include <unistd.h>

#include "commands/tournament/store/merge.h"
#include "tests/fuzz/fuzz.h"

static void check_game(const Results *results, uint32_t number) {
    const Played *played = results_game(results, number);
    const uint32_t index = results->roster->stored[layout_board(&results->roster->layout, number)];
    const Game game = archive_moves(results->archive, played);
    Board board;
    Rules rules;
    Flood flood;
    Error error;
    REQUIRE(strchr(archive_string(results->archive, played->detail), '\n') == NULL);
    REQUIRE(board_store_get(&results->archive->boards, index, &board, &rules, &error));
    REQUIRE(flood_init(&flood, &board.field));
    const Outcome outcome = game_replay(&board.field, &flood, &rules, game.moves, game.count);
    REQUIRE(outcome.moves == game.count);
    REQUIRE(played->record.verdict != VERDICT_OK || outcome.score == played->record.outcome.score);
    flood_free(&flood);
    board_free(&board);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Merge merge = {0};
    ArchiveEnd end;
    Error error;
    const int input = fuzz_pipe(data, size);
    if (archive_read(&merge.archive, input, "in", &end, &error) && end.has_header &&
        merge_sections(&merge, &error)) {
        REQUIRE(end.sound_bytes >= 0 && (size_t)end.sound_bytes <= size);
        for (const Results *results = merge.results; results < merge.results + merge.budget_count;
             results++) {
            for (uint32_t game = 0; game < layout_games(&merge.roster.layout); game++) {
                if (results_game(results, game)) {
                    check_game(results, game);
                }
            }
        }
    }
    close(input);
    merge_free(&merge);
    return 0;
}
