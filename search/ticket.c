#include "search/ticket.h"

void *tickets_make(Worker *worker) {
    Tickets *tickets = worker_alloc(worker, sizeof *tickets);
    if (tickets != NULL) {
        atomic_init(&tickets->next, 0);
        atomic_init(&tickets->cost, 0);
    }
    return tickets;
}

void tickets_destroy(Worker *worker, void *tickets) {
    worker_release(worker, tickets);
}
