/* Moves as the protocol has them. */
#ifndef SAMEBOT_PUNTER_MOVE_H
#define SAMEBOT_PUNTER_MOVE_H

#include "punter/map.h"

typedef enum { MOVE_CLAIM, MOVE_PASS, MOVE_SPLURGE, MOVE_OPTION, MOVE_KINDS } MoveKind;

extern const char *const move_kind_names[MOVE_KINDS];

/* All zero is ready for move_parse, which can be called again. Free `sites` after. */
typedef struct {
    MoveKind kind;
    int64_t punter;  /* as it says, which may be wrong */
    uint32_t *sites; /* a walk along rivers */
    uint32_t rivers; /* in it */
} PunterMove;

bool move_parse(PunterMove *move, const Map *map, Json object, Error *error);

static inline uint32_t move_river(const PunterMove *move, const Map *map, uint32_t index) {
    return map_river(map, move->sites[index], move->sites[index + 1]);
}

/* Appends the member, such as `"pass":{"punter":0}`, without the braces around it. */
void move_write(const PunterMove *move, const Map *map, Text *text);

#endif
