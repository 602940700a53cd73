/* Makes a script of moves on the plain field. */
#ifndef SAMEBOT_SEARCH_ANNEAL_RECORDER_H
#define SAMEBOT_SEARCH_ANNEAL_RECORDER_H

#include "search/anneal/script.h"
#include "search/worker.h"

typedef struct {
    const Scoring *scoring;
    uint32_t most_rows; /* of the script's: its prefix lasts until no column has more */
    Script *script;
    Field field; /* the position at the end of the script */
    Flood flood;
    uint32_t too_tall; /* a column that keeps the prefix going, or UINT32_MAX after that */
    uint16_t *origins; /* the script's column for each of the field's */
} Recorder;

bool recorder_open(Recorder *recorder, Worker *worker, const Scoring *scoring); /* false: memory */

/* Empties the script, and goes to the start of the game. */
void recorder_begin(Recorder *recorder, Script *script);

/* The move is legal. */
void recorder_play(Recorder *recorder, Move move);

/* Goes to the end of a script that is past its prefix. */
void recorder_resume(Recorder *recorder, Script *script);

/* Plays on until no move is left, and adds the script up. */
void recorder_finish(Recorder *recorder);

/* Makes the script of a legal game, and finishes it. */
void recorder_read(Recorder *recorder, Script *script, const Move *moves, uint32_t count);

#endif
