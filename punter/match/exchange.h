/* One message to an offline punter, in a process of its own. */
#ifndef SAMEBOT_PUNTER_MATCH_EXCHANGE_H
#define SAMEBOT_PUNTER_MATCH_EXCHANGE_H

#include "punter/frame.h"

typedef enum {
    EXCHANGE_ANSWERED,
    EXCHANGE_LATE,
    EXCHANGE_BROKEN,
    EXCHANGE_UNSTARTED, /* the command failed before its handshake */
    EXCHANGE_FAILED     /* the machine is at fault, or the lifeline has closed */
} ExchangeStatus;

typedef struct {
    int lifeline; /* see process_start */
    Inbox inbox;  /* the caller frees its bytes */
    Json reply;
    int64_t took; /* from the message to the reply */
} Exchange;

/* Unless it is answered, `fault` says what happened. */
ExchangeStatus exchange_run(Exchange *exchange, const char *command, const Text *message,
                            int64_t limit, Error *fault);

#endif
