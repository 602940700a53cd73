/* Which entrants, and which boards, of an archive's sections are the same one.
 *
 * One of the same name is, and must then have the same content if both have games. Failing that,
 * one with the same content and programs is, unless the section lists that one too: so a renamed
 * file keeps its games, and a bot can still play against itself. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_STORE_IDENTITY_H
#define SAMEBOT_COMMANDS_TOURNAMENT_STORE_IDENTITY_H

#include "commands/tournament/store/archive.h"

typedef enum { IDENTITY_OF_ENTRANTS, IDENTITY_OF_BOARDS } IdentityKind;

typedef struct {
    const char *name;
    uint64_t digest; /* of its content; 0 if that is not known */
    bool is_bound;   /* to that content, by a game or by a plan to play one */
    bool may_be_renamed;
    uint32_t section, index; /* where it has that content */
    uint32_t claimed_by;     /* 1 + the last section that lists it */
    uint32_t next_by_name, next_by_digest;
} Identity;

typedef struct {
    Identity *identities; /* in the order of their coming */
    uint32_t count;
    uint32_t *numbers; /* the identity of each entry of each section, */
    size_t *firsts;    /* and where each section's begin */
} Identities;

/* Refuses sections that conflict. Call identities_free whether or not this succeeds. */
bool identities_find(Identities *identities, const Archive *archive, IdentityKind kind,
                     Error *error);
void identities_free(Identities *identities);

static inline uint32_t identities_number(const Identities *identities, uint32_t section,
                                         uint32_t index) {
    return identities->numbers[identities->firsts[section] + index];
}

/* Refuses sections under different rules or objectives. */
bool identity_check_rules(const Archive *archive, Error *error);

#endif
