/* Offers a running game's answers to the folder of best games as they come. It has a thread of its
 * own, since the supervisor must keep the deadline however long the disk takes. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_RUN_SAVER_H
#define SAMEBOT_COMMANDS_TOURNAMENT_RUN_SAVER_H

#include <pthread.h>

#include "commands/tournament/run/answer.h"
#include "commands/tournament/store/best_folder.h"

typedef struct {
    BestPlace place;
    AnswerFilter *answer;
    bool is_running; /* it has a thread */
    pthread_t thread;
    pthread_mutex_t mutex; /* guards `answer` and the rest */
    pthread_cond_t changed;
    bool has_news, is_ending;
} Saver;

/* It saves nothing if the place has no folder, or no thread can be had. */
void saver_start(Saver *saver, BestPlace place, AnswerFilter *answer);

void saver_feed(Saver *saver, const char *bytes, size_t length, int64_t time); /* for answer_feed */

/* Waits until the last answer has been offered. */
void saver_finish(Saver *saver);

/* Offers one game at once. A failure must not cost the game its line in the results, so it is only
 * printed. The end of the run tries again. */
bool saver_offer(const BestPlace *place, const Game *game, Outcome outcome);

#endif
