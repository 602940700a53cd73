/* Plays the games that chains start from, by a pass of the beam or a recipe of the sweep. They are
 * quick, and differ in the colors that they gather. */
#ifndef SAMEBOT_SEARCH_ANNEAL_STARTER_H
#define SAMEBOT_SEARCH_ANNEAL_STARTER_H

#include "search/worker.h"

typedef struct {
    uint32_t kind;
    uint32_t number; /* of the games started before it in this epoch */
    uint32_t total;  /* that the epoch starts */
    uint64_t positions;
} StartOrder;

typedef struct Starter Starter;

Starter *starter_open(Worker *worker); /* NULL if memory is short */

/* How many kinds of start may suit the task. They are numbered from the likeliest on. */
uint32_t starter_kinds(const Starter *starter);

/* Writes a game, which may be unfinished, and returns its length: 0 if there is none. */
uint32_t starter_play(Starter *starter, StartOrder order, Move *moves);

/* Works on a game that another worker is starting. False if none needs help. */
bool starter_help(Starter *starter);

#endif
