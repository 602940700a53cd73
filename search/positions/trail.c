#include "search/positions/trail.h"

typedef struct {
    int64_t score;
    size_t next, end; /* its untried moves */
} TrailFork;

void trail_open(Trail *trail, Desk *desk, Purse purse, bool has_stamp) {
    *trail = (Trail){.purse = purse};
    space_init(&trail->space, desk, has_stamp);
    trail->positions = shelf_empty(trail->space.words * sizeof(uint64_t));
}

void trail_close(Trail *trail) {
    pile_free(&trail->forks, &trail->purse);
    pile_free(&trail->moves, &trail->purse);
    shelf_free(&trail->positions, &trail->purse);
}

const uint64_t *trail_mark(Trail *trail, uint64_t stamp) {
    trail->positions.count = trail->depth;
    uint64_t *position = shelf_push(&trail->positions, &trail->purse);
    if (position != NULL) {
        space_pack(&trail->space, &trail->space.desk->field, stamp, position);
    }
    return position;
}

Move *trail_fork(Trail *trail, uint32_t moves) {
    if (!pile_reserve(&trail->forks, &trail->purse, (trail->depth + 1) * sizeof(TrailFork))) {
        return NULL;
    }
    TrailFork *fork = (TrailFork *)trail->forks.data + trail->depth;
    const size_t first = trail->depth > 0 ? fork[-1].end : 0;
    if (!pile_reserve(&trail->moves, &trail->purse, (first + moves) * sizeof(Move))) {
        return NULL;
    }
    *fork = (TrailFork){trail->space.desk->score, first, first + moves};
    trail->depth++;
    return (Move *)trail->moves.data + first;
}

bool trail_next(Trail *trail) {
    Desk *desk = trail->space.desk;
    for (; trail->depth > 0; trail->depth--) {
        const uint32_t played = trail->depth - 1;
        TrailFork *fork = (TrailFork *)trail->forks.data + played;
        if (fork->next == fork->end) {
            continue;
        }
        if (desk->count != played) {
            space_unpack(&trail->space, shelf_at(&trail->positions, played));
            desk->count = played;
            desk->score = fork->score;
        }
        desk_play(desk, ((const Move *)trail->moves.data)[fork->next++]);
        return true;
    }
    return false;
}
