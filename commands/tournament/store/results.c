#include "commands/tournament/store/results.h"

const StoredBoard *results_board(const Results *results, uint32_t board) {
    const uint32_t index = results->roster->stored[board];
    return index != BOARD_STORE_NONE ? &results->archive->boards.entries[index] : NULL;
}

bool results_round_is_whole(const Results *results, uint32_t round) {
    const uint32_t entrants = results->roster->layout.entrants;
    for (uint32_t entrant = 0; entrant < entrants; entrant++) {
        if (results->places[round * entrants + entrant] == 0) {
            return false;
        }
    }
    return true;
}

const Played *results_best(const Results *results, uint32_t board) {
    const Roster *roster = results->roster;
    const uint32_t games = roster->layout.seeds * roster->layout.entrants;
    const Played *best = NULL;
    for (uint32_t game = board * games; game < (board + 1) * games; game++) {
        const Played *played = results_game(results, game);
        if (played && played->record.verdict == VERDICT_OK &&
            (!best || outcome_compare(roster->objective, played->record.outcome,
                                      best->record.outcome) > 0)) {
            best = played;
        }
    }
    return best;
}
