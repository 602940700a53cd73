/* The replay viewer, for any HTML page, and the page that holds nothing else.
 *
 * A page puts replay_add_viewer in its head, and then calls
 *
 *     const viewer = samebotViewer(element, {board, rules, games: [{name, moves}, ...]});
 *     viewer.seek(30);
 *     viewer.destroy();
 *
 * with the JSON values that the functions below append. The games stand side by side. The viewer
 * works out the scores itself, and stops a game at an illegal move. A game with `fault: {verdict,
 * score}` ends in that score. It adds no other global name, and its CSS classes begin with `sv`. */
#ifndef SAMEBOT_FORMATS_VIEW_REPLAY_H
#define SAMEBOT_FORMATS_VIEW_REPLAY_H

#include "formats/board/board.h"
#include "game/game.h"

typedef struct {
    const char *name;
    Game game;
} ReplayGame;

void replay_add_viewer(Text *text); /* a style element and a script element */

void replay_add_board(Text *text, const Board *board);
void replay_add_rules(Text *text, const Rules *rules);
void replay_add_moves(Text *text, const Game *game);

/* Copies a page's template up to a slot that it has, and returns what follows the slot. */
const char *replay_add_up_to(Text *text, const char *template, const char *slot);

void replay_add_page(Text *text, const char *title, const Board *board, const Rules *rules,
                     const ReplayGame *games, size_t count);

#endif
