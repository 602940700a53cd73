/* The terminal on standard output: what it can show, and the whole of it taken over for a game. */
#ifndef SAMEBOT_FORMATS_VIEW_TERMINAL_H
#define SAMEBOT_FORMATS_VIEW_TERMINAL_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct {
    uint32_t characters, lines; /* at least 1 each */
} TerminalSize;

TerminalSize terminal_size(void); /* 80 by 24 if it cannot be asked */
bool terminal_is_capable(void);   /* a terminal, and not a dumb one */
bool terminal_wants_color(void);  /* capable, and NO_COLOR is not set */

/* Switches to the alternate screen, with raw keys and the mouse. Until terminal_close, a signal
 * that ends or stops the process first puts everything back, and a continue takes over again. */
bool terminal_open(Error *error);
void terminal_close(void);

typedef enum {
    TERMINAL_READ,    /* perhaps nothing */
    TERMINAL_BLANKED, /* by a stop and a continue: all must be drawn again */
    TERMINAL_GONE,
} TerminalEvent;

/* Waits up to so long for keys. Signals take effect in here, so call it often. */
TerminalEvent terminal_read(char *bytes, size_t room, size_t *length, int milliseconds);

#endif
