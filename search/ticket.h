/* Hands out a strategy's numbered jobs to whichever workers ask, each job once. */
#ifndef SAMEBOT_SEARCH_TICKET_H
#define SAMEBOT_SEARCH_TICKET_H

#include <stdatomic.h>

#include "search/worker.h"

typedef struct {
    _Atomic uint32_t next;
    _Atomic uint64_t cost; /* for the strategy's own measure of a job; 0 at first */
} Tickets;

/* For a Shared of the strategy's own. */
void *tickets_make(Worker *worker);
void tickets_destroy(Worker *worker, void *tickets);

static inline uint32_t tickets_take(Tickets *tickets) {
    return atomic_fetch_add(&tickets->next, 1);
}

#endif
