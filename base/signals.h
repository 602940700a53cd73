/* Whether a signal has asked the program to stop. */
#ifndef SAMEBOT_BASE_SIGNALS_H
#define SAMEBOT_BASE_SIGNALS_H

/* From now on SIGINT, SIGTERM and SIGXCPU only set the flag and interrupt a blocking call, and a
 * write to a closed pipe fails instead of killing the process. */
void signals_catch_stops(void);

/* From now on a write past `ulimit -f` fails instead of killing the process. */
void signals_survive_size_limit(void);

int signals_stop_requested(void); /* the signal's number, or 0 */

#endif
