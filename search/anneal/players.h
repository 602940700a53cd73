/* The searches that play the starts of chains: a pass of the beam, or a recipe of the sweep. */
#ifndef SAMEBOT_SEARCH_ANNEAL_PLAYERS_H
#define SAMEBOT_SEARCH_ANNEAL_PLAYERS_H

#include "search/anneal/starter.h"
#include "search/beam/plan.h"

typedef struct Players Players;

#ifndef SAMEBOT_BUNDLE
Players *players_open(Worker *worker); /* NULL if memory is short */
void players_close(Players *players);

uint32_t players_kinds(const Players *players);

/* Writes a game, which may be unfinished, and returns its length: 0 if there is none. */
uint32_t players_play(Players *players, StartOrder order, Plan plan, Move *moves);
#else
/* The bundle has no room for them. */
#define players_open(worker) NULL
#define players_close(players)
#define players_kinds(players) 1
#define players_play(...) 0
#endif

#endif
