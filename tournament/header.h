/* The first line of a results file: its version and the settings that all its games share. */
#ifndef SAMEBOT_TOURNAMENT_HEADER_H
#define SAMEBOT_TOURNAMENT_HEADER_H

#include "base/json.h"
#include "tournament/tournament.h"

/* How every header begins, so that one that was cut short can be told from another kind of file. */
#define HEADER_START "{\"format\":\"samebot-results\""

enum { HEADER_VERSION = 1 };

/* All zero is no header. */
typedef struct {
    Text line;
    Layout layout;
    int64_t time;
    Text names;     /* the rules, the entrants and the boards, each ended by a NUL */
    size_t *starts; /* of each of those */
} Header;

bool header_write(const Tournament *tournament, Text *line, Error *error); /* with its newline */

/* Call header_free whether or not this succeeds. */
bool header_parse(Header *header, const char *line, size_t length, Error *error);
void header_free(Header *header);

/* False unless `line` is a header with the same settings; the error names one that differs. */
bool header_agrees(const Header *header, const char *line, size_t length, Error *error);

/* These hold no control character, so they are safe to print. */
const char *header_rules(const Header *header);
const char *header_entrant(const Header *header, uint32_t index);
const char *header_board(const Header *header, uint32_t index);

/* Appends a JSON string's text with each control character as `?`, and then a NUL. */
bool header_add_printable(Text *text, Json string);

#endif
