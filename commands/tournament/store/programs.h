/* What an entrant runs: a digest of each file that its command names, so that a later run can tell
 * that the bot has changed. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_STORE_PROGRAMS_H
#define SAMEBOT_COMMANDS_TOURNAMENT_STORE_PROGRAMS_H

#include "base/json.h"

enum { PROGRAMS_MAX_FILES = 16, PROGRAMS_NAME_BYTES = 128 };

typedef struct {
    char name[PROGRAMS_NAME_BYTES]; /* without its folder, and quoted as in JSON */
    uint64_t digest;
    bool is_code;   /* a program or a script; only programs_find knows this */
    bool is_output; /* the bot writes it, so its content says nothing */
} ProgramFile;

/* Files of one name share an entry. Once all entries are taken, further files share the last. */
typedef struct {
    bool is_known;
    uint32_t count;
    ProgramFile files[PROGRAMS_MAX_FILES];
} Programs;

bool programs_find(const char *command, Programs *programs, Error *error);

/* Marks as outputs the files that have appeared since programs_find, and the data files that have
 * changed. Call it after the bot's first game. */
bool programs_mark_outputs(const char *command, Programs *programs, Error *error);
void programs_inherit_outputs(Programs *programs, const Programs *earlier);

/* The first file that is not as it was earlier; NULL if there is none, or either is not known. */
const ProgramFile *programs_find_change(const Programs *programs, const Programs *earlier);

/* Whether its name is that of a script, which is the same on every machine. */
bool programs_is_script(const ProgramFile *file);

void programs_add_json(Text *text, const Programs *programs);
void programs_parse(Json object, Programs *programs); /* anything but an object is not known */

/* The version and a checksum of this samebot's source, from tools/make/source.mk. */
extern const char programs_own_source[];

#endif
