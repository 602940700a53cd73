/* Whether the replay page may be written where it is told to. */
#ifndef SAMEBOT_PUNTER_MATCH_OVERWRITE_H
#define SAMEBOT_PUNTER_MATCH_OVERWRITE_H

#include "punter/match/match.h"

/* Refuses a page that cannot be written, or that would replace the map, a program, or a file that a
 * player's command names. Call it before the game, which may take hours. */
bool match_check_page(const Match *match, const char *map_path, const char *page_path,
                      Error *error);

#endif
