/* A person's game on one board, with undo and redo. */
#ifndef SAMEBOT_COMMANDS_PLAY_MATCH_H
#define SAMEBOT_COMMANDS_PLAY_MATCH_H

#include "formats/view/scene.h"
#include "game/game.h"

typedef struct {
    Board board; /* as it began */
    Rules rules;
    Scene scene; /* as it stands, with the group under the cursor marked */
    Game moves;  /* those past `played` were undone, and can be redone */
    uint32_t played;
    int64_t score; /* with the bonus or penalty once it is over */
    bool over;
} Match;

/* Takes over the board, whatever happens. After a failure there is nothing to free. */
bool match_init(Match *match, Board *board, const Rules *rules, bool color, Error *error);
void match_free(Match *match);

/* Puts the cursor on the nearest cell of the frame. */
void match_point(Match *match, int64_t x, int64_t y);

/* Removes the marked group, recording it as `cell`. False if no group is marked. */
bool match_play(Match *match, Move cell);

/* Goes back or forth to the position after so many of `moves`. */
void match_go(Match *match, uint32_t played);

/* Replaces the moves by those of a legal game, and goes to its end. */
void match_load(Match *match, const Game *game);

Game match_game(const Match *match); /* the moves played; still the match's own memory */

/* Writes NAME.board and NAME.moves. Unless `replace` is set, it refuses if either exists. */
bool match_save(const Match *match, const char *name, bool replace, Error *error);

#endif
