/* The ways to choose a river, and what they are given. */
#ifndef SAMEBOT_PUNTER_STYLES_STYLE_H
#define SAMEBOT_PUNTER_STYLES_STYLE_H

#include "base/clock.h"
#include "punter/position.h"

typedef struct {
    const Position *position;
    uint32_t me;
    uint32_t played; /* moves of all punters so far */
    Clock clock;
    int64_t deadline;
    const uint32_t *futures; /* ours, by mine: a site or MAP_NONE */
} Turn;

static inline bool turn_has_time(const Turn *turn) {
    return clock_now(&turn->clock) < turn->deadline;
}

/* Ours, with this one. */
static inline uint32_t turn_moves_left(const Turn *turn) {
    return (turn->position->map.river_count - turn->played - 1) / turn->position->punters + 1;
}

typedef struct {
    const char *name;
    /* A river to claim, or to take an option on. MAP_NONE if it has no wish, or memory runs out. */
    uint32_t (*choose)(const Turn *turn);
    /* Before the first move, sets the sites of the futures that it bids. NULL if it bids none. */
    void (*bid)(const Turn *turn, uint32_t *futures);
} Style;

extern const Style best_style, lightning_style, prototyp_style;

const char *style_name(size_t index); /* the first is the default; NULL past the last */
const Style *style_at(size_t index);

/* The style's river, or else any free one; MAP_NONE if there is none. */
uint32_t style_choose(const Style *style, const Turn *turn);

/* Runs both at once, or one after the other if no thread starts. */
void style_run_both(void *(*first)(void *), void *first_argument, void *(*second)(void *),
                    void *second_argument);

#endif
