/* The games that chains start from: quick ones, which differ in the colors that they gather and in
 * who plays them. */
#ifndef SAMEBOT_SEARCH_ANNEAL_STARTER_H
#define SAMEBOT_SEARCH_ANNEAL_STARTER_H

#include "search/anneal/openers.h"
#include "search/anneal/recorder.h"

typedef struct {
    Worker *worker;
    Recorder *recorder;
    Move *moves;      /* working memory, with room for the longest game */
    Openers *openers; /* or NULL, and then the starts are random playouts */
} Starter;

/* How many kinds of start may suit the task. They are numbered from the likeliest on. */
uint32_t starter_kinds(const Starter *starter);

/* Makes a game for about so many positions. It is finished also if the round ends meanwhile. */
void starter_play(Starter *starter, StartOrder order, Script *script);

#endif
