/* One game: an entrant is run on a board, and its answer is judged. */
#ifndef SAMEBOT_TOURNAMENT_BOUT_H
#define SAMEBOT_TOURNAMENT_BOUT_H

#include "tournament/answer.h"
#include "tournament/record.h"

typedef struct {
    const Lineup *lineup;
    const Entrant *entrant;
    LineupBoard board;
    int lifeline; /* see process_start */
    Text command; /* with its placeholders filled in */
    Text folder;  /* of its temporary files; empty if it needs none */
    Process process;
    bool abandoned;

    Record record;
    Game game;
    Error detail; /* of a fault */
} Bout;

/* Plays a game and appends its line, or nothing if the lifeline closed first. Like process_start,
 * it needs a process of its own. False only if the machine is at fault. */
bool bout_play(const Lineup *lineup, uint32_t game, uint32_t cores, int lifeline, Text *line,
               Error *error);

/* The rest is for the stages of bout_play. Each either does its part or sets a fault. */

bool bout_prepare(Bout *bout, Error *error); /* the command and its files */
void bout_remove_files(Bout *bout);

bool bout_play_list(Bout *bout, Error *error);
bool bout_play_turns(Bout *bout, Error *error);

#endif
