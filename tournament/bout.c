#include "tournament/bout.h"

static bool play_prepared(Bout *bout, Error *error) {
    if (bout->record.verdict != VERDICT_OK) {
        return true;
    }
    return bout->entrant->turns ? bout_play_turns(bout, error) : bout_play_list(bout, error);
}

bool bout_play(const Lineup *lineup, uint32_t game, uint32_t cores, int lifeline, Text *line,
               Error *error) {
    Bout bout = {.lineup = lineup,
                 .entrant = &lineup->entrants[layout_entrant(&lineup->layout, game)],
                 .lifeline = lifeline,
                 .record = {.game = game, .cores = cores}};
    bool played = lineup_board(lineup, layout_board(&lineup->layout, game), &bout.board, error) &&
                  bout_prepare(&bout, error) && play_prepared(&bout, error);
    bout_remove_files(&bout);
    if (played && !bout.abandoned) {
        if (bout.record.verdict != VERDICT_OK) {
            bout.record.outcome = record_fault_outcome(&bout.board.board.field, &bout.board.rules);
        }
        played = record_write(lineup, &bout.board, &bout.record, &bout.game, bout.detail.message,
                              line, error);
    }
    lineup_board_free(&bout.board);
    text_free(&bout.command);
    text_free(&bout.folder);
    game_free(&bout.game);
    return played;
}
