/* Between scripts and moves on the plain field. */
#ifndef SAMEBOT_SEARCH_ANNEAL_RECORDER_H
#define SAMEBOT_SEARCH_ANNEAL_RECORDER_H

#include "search/anneal/script.h"
#include "search/worker.h"

typedef struct {
    const Task *task;
    Field field; /* the position at the end of the script */
    Flood flood;
    Group *groups;
    uint16_t *blocks;  /* that each original column has left */
    uint16_t *origins; /* the original column of each of the field's */
    void *memory;
} Recorder;

bool recorder_open(Recorder *recorder, Worker *worker); /* false if memory is short */
void recorder_close(Recorder *recorder, Worker *worker);

/* Goes to the end of this script, which recorder_play then continues. */
void recorder_seek(Recorder *recorder, const Script *script);

/* The move is legal. Call script_add_up after the last one. */
void recorder_play(Recorder *recorder, Script *script, Move move);

/* Lists the legal moves in recorder->groups. */
uint32_t recorder_list(Recorder *recorder);

/* Plays the largest group until no move is left. */
void recorder_finish(Recorder *recorder, Script *script);

/* Makes the script of a legal game, and finishes it. */
void recorder_read(Recorder *recorder, Script *script, const Move *moves, uint32_t count);

/* Writes a script's moves as the field takes them. */
void recorder_write(Recorder *recorder, const Script *script, Move *moves);

/* Plays the legal move `first`, and then clicks the model's blocks in its order wherever that is
 * legal. Those moves become `rest`; `script` is working memory. False when memory runs out. */
bool recorder_follow(Recorder *recorder, Move first, const Script *model, Script *script,
                     Game *rest);

#endif
