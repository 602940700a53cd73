/* A command's processes: started, fed, read and stopped without ever blocking on them.
 *
 * The caller must be a supervisor (supervisor.h), which has no other child. This module takes over
 * its signals, adopts orphans, kills every child, and counts every child's time and memory. */
#ifndef SAMEBOT_BASE_PROCESS_H
#define SAMEBOT_BASE_PROCESS_H

#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#include "base/text.h"

enum { PROCESS_CHUNK = 65536, PROCESS_TAIL = 200, PROCESS_LOG_BYTES = 256 << 10 };

typedef enum {
    PROCESS_OUTPUT,   /* `chunk` holds more of its standard output */
    PROCESS_EXITED,   /* the command has ended, and all that it printed has been read */
    PROCESS_TIMEOUT,  /* the deadline has passed */
    PROCESS_ABANDONED /* the lifeline has closed: nobody wants the result */
} ProcessEvent;

typedef struct {
    pid_t pid;
    int input, output, errors; /* our ends of its pipes; -1 once closed */
    int lifeline;
    int64_t started;
    const char *unsent;
    size_t unsent_length;
    bool ends_input;
    bool exited;
    int status; /* as waitpid gives it, once `exited` */
    char chunk[PROCESS_CHUNK];
    size_t chunk_length;
    char tail[PROCESS_TAIL + 1]; /* the end of its standard error */
    bool keeps_log;
    Text log; /* up to PROCESS_LOG_BYTES of its standard error; the caller frees it */
} Process;

typedef struct {
    int64_t wall, cpu; /* nanoseconds */
    int64_t memory;    /* the peak resident bytes of its largest process */
} Usage;

/* Runs `command` by /bin/sh in a new session. `lifeline` is a pipe that nobody writes to, or -1. */
bool process_start(Process *process, const char *command, int lifeline, bool keeps_log,
                   Error *error);

/* Queues input, which must stay valid while process_next sends it. `last` then closes the pipe. */
void process_send(Process *process, const char *data, size_t length, bool last);

ProcessEvent process_next(Process *process, int64_t deadline);

/* Kills and reaps every descendant, those that left the process group too. */
Usage process_stop(Process *process);

/* Whether the command ended by itself with a bad status or a signal. */
bool process_failed(const Process *process);

typedef struct {
    bool is_signal;
    int number; /* of the signal, or the status */
} ProcessExit;

ProcessExit process_exit(const Process *process);

/* How it ended and its last words, as in "exit status 127: sh: 1: bot: not found". */
void process_describe_exit(const Process *process, Error *description);

#endif
