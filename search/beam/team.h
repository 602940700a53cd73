/* Several workers on the one pass of `beam:WIDTH`. The leader opens each layer, and all take its
 * positions a few at a time. They share the trail and the table of seen positions; each has its own
 * boards and move history, and hands in its candidates under one lock. */
#ifndef SAMEBOT_SEARCH_BEAM_TEAM_H
#define SAMEBOT_SEARCH_BEAM_TEAM_H

#include "search/beam/expand.h"

enum { TEAM_LEAST_SHARE = 256 }; /* positions of a layer that are worth waking a worker for */

typedef struct Team Team;

/* NULL if there is one worker, or no memory. The first worker leads. */
Team *team_join(Worker *worker);

/* For the leader: the bytes that the helpers leave to it. */
size_t team_spare_memory(const Team *team, const Worker *worker);

/* For the leader: expands an open layer whose nodes begin at `first`, and adds to `positions`.
 * False if the round ended first. The expander's ending is then the best of all. */
bool team_expand(Team *team, Worker *worker, Expander *expander, const Layer *layer, uint32_t first,
                 uint64_t *positions);
void team_dismiss(Team *team); /* safe on NULL */

/* For the others: returns once the team is dismissed. */
void team_help(Team *team, Worker *worker);

#endif
