/* The line that begins a section of a results file: the settings that the games below it share. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_STORE_HEADER_H
#define SAMEBOT_COMMANDS_TOURNAMENT_STORE_HEADER_H

#include "base/json.h"
#include "commands/tournament/tournament.h"

/* How every header begins, so that one that was cut short can be told from another kind of file. */
#define HEADER_START "{\"format\":\"samebot-results\""

enum { HEADER_VERSION = 1 };

/* All that decides how an entrant plays. A part that does not reach it is empty. */
typedef enum {
    PART_COMMAND,
    PART_ANSWER,
    PART_TURNS,
    PART_OPTIONS,
    PART_RESUME,
    PART_SAMEBOT, /* its version and source */
    ENTRANT_PARTS
} EntrantPart;

typedef struct {
    size_t name, parts[ENTRANT_PARTS]; /* in the header's strings */
    size_t programs;                   /* there too, for programs_parse */
    uint32_t generation;
    bool takes_options;
} HeaderEntrant;

typedef struct {
    size_t name;
    uint64_t digest; /* see board_store.h; 0 if it is not given */
} HeaderBoard;

/* All zero is no header. */
typedef struct {
    Text line;
    Layout layout;
    int64_t first_seed;
    Budget budget;
    Objective objective;
    Text strings; /* each ended by a NUL, and first the rules' label */
    HeaderEntrant *entrants;
    HeaderBoard *boards;
} Header;

/* Appends the line, with no newline. */
bool header_write(const Tournament *tournament, Budget budget, Text *line, Error *error);

/* Call header_free whether or not this succeeds. */
bool header_parse(Header *header, const char *line, size_t length, Error *error);
void header_free(Header *header);

/* These hold no control character, so they are safe to print. */
static inline const char *header_string(const Header *header, size_t start) {
    return header->strings.data + start;
}

static inline const char *header_entrant(const Header *header, uint32_t index) {
    return header_string(header, header->entrants[index].name);
}

static inline const char *header_board(const Header *header, uint32_t index) {
    return header_string(header, header->boards[index].name);
}

static inline const char *header_part(const Header *header, uint32_t index, EntrantPart part) {
    return header_string(header, header->entrants[index].parts[part]);
}

static inline void header_programs(const Header *header, uint32_t index, Programs *programs) {
    programs_parse(header_string(header, header->entrants[index].programs), programs);
}

/* Whether an entrant has a file that is not as an earlier one had it. If so, `file` becomes that.
 */
bool header_find_change(const Header *header, uint32_t index, const Header *earlier,
                        uint32_t earlier_index, ProgramFile *file);

/* Appends a JSON string's text with each control character as `?`, and then a NUL. */
bool header_add_printable(Text *text, Json string);

/* Changes a name to what it reads as, once it has been through a results file. */
void header_settle_name(Text *name);

#endif
