/* The searches that play the starts of chains: a pass of the beam, or a recipe of the sweep. */
#ifndef SAMEBOT_SEARCH_ANNEAL_OPENERS_H
#define SAMEBOT_SEARCH_ANNEAL_OPENERS_H

#include "search/plan.h"
#include "search/worker.h"

typedef struct {
    uint32_t kind;
    uint32_t number; /* of the games started before it in this epoch */
    uint64_t positions;
} StartOrder;

typedef struct Openers Openers;

Openers *openers_open(Worker *worker); /* NULL if memory is short */

uint32_t openers_kinds(const Openers *openers);

/* Writes a game, which may be unfinished, and returns its length: 0 if there is none. */
uint32_t openers_play(Openers *openers, StartOrder order, Plan plan, Move *moves);

#endif
