/* The games that chains start from: quick ones, which differ in the colors that they gather. */
#ifndef SAMEBOT_SEARCH_ANNEAL_STARTER_H
#define SAMEBOT_SEARCH_ANNEAL_STARTER_H

#include "search/anneal/recorder.h"

typedef struct {
    Worker *worker;
    Recorder *recorder;
    Move *moves;       /* working memory, with room for the longest game */
    struct Pass *pass; /* NULL until the beam is first used */
    struct StarterSweep *sweep; /* likewise */
} Starter;

/* Makes an epoch's game of this number for about so many positions. It is finished also if the
 * round ends meanwhile. */
void starter_play(Starter *starter, uint32_t number, uint64_t positions, Script *script);

void starter_close(Starter *starter);

#endif
