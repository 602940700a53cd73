/* Which entrants have changed since a results file got their games. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_STORE_STALENESS_H
#define SAMEBOT_COMMANDS_TOURNAMENT_STORE_STALENESS_H

#include "commands/tournament/store/archive.h"

/* Sets each entrant's programs and generation. One whose games in the archive were played by
 * other programs, or by another samebot, is set to be replayed, and gets a line in `notes`. */
bool staleness_check(const Archive *archive, Tournament *tournament, Text *notes, Error *error);

#endif
