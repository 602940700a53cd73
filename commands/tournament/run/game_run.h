/* One game: an entrant is run on a board, and its answer is judged. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_RUN_GAME_RUN_H
#define SAMEBOT_COMMANDS_TOURNAMENT_RUN_GAME_RUN_H

#include "commands/tournament/run/answer.h"
#include "commands/tournament/store/record.h"

typedef struct {
    const Tournament *tournament;
    const Entrant *entrant;
    TournamentBoard board;
    Budget budget;
    int lifeline; /* see process_start */
    Text command; /* with its placeholders filled in */
    Text folder;  /* of its temporary files; empty if it needs none */
    Process process;
    bool abandoned;

    Record record;
    Game game;
    Error detail; /* of a fault or a crash */
} GameRun;

/* Plays a game and appends its line, or nothing if the lifeline closed first. Like process_start,
 * it needs a process of its own. False only if the machine is at fault. */
bool game_run_play(const Tournament *tournament, Fixture fixture, uint32_t cores, int lifeline,
                   Text *line, Error *error);

bool game_run_has_placeholder(const char *name); /* with its braces */

/* The rest is for the parts of game_run_play. Each either does its work or sets a fault. */

bool game_run_prepare(GameRun *run, Error *error); /* the command and its files */
void game_run_remove_files(GameRun *run);

bool game_run_play_list(GameRun *run, Error *error);
bool game_run_play_turns(GameRun *run, Error *error);

bool game_run_write_line(const GameRun *run, Text *line, Error *error);
bool game_run_write_log(const GameRun *run, Error *error);

#endif
