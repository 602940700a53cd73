/* The searches that play the starts of chains: a pass of the beam, or a recipe of the sweep. */
#ifndef SAMEBOT_SEARCH_ANNEAL_OPENERS_H
#define SAMEBOT_SEARCH_ANNEAL_OPENERS_H

#include "search/anneal/starter.h"
#include "search/evaluation/plan.h"

typedef struct Openers Openers;

#ifndef SAMEBOT_BUNDLE
Openers *openers_open(Worker *worker); /* NULL if memory is short */
void openers_close(Openers *openers);

uint32_t openers_kinds(const Openers *openers);

/* Writes a game, which may be unfinished, and returns its length: 0 if there is none. */
uint32_t openers_play(Openers *openers, StartOrder order, Plan plan, Move *moves);
#else
/* The bundle has no room for them. */
#define openers_open(worker) NULL
#define openers_close(openers)
#define openers_kinds(openers) 1
#define openers_play(...) 0
#endif

#endif
