/* A beam search over the moves in one window of the board. */
#ifndef SAMEBOT_SEARCH_SWEEP_WINDOW_H
#define SAMEBOT_SEARCH_SWEEP_WINDOW_H

#include "search/sweep/subboard.h"
#include "search/trail.h"

enum { WINDOW_MAX_WIDTH = 1024 };

/* A zeroed one is ready for window_reserve. */
typedef struct {
    SubboardFrame frame;
    uint32_t capacity; /* the greatest width that there is memory for */
    uint8_t *memory;
    uint8_t *layers[2];
    SubboardMove *children;
    TrailNode *trail; /* a row of `width` for each layer */
    uint32_t *hashes; /* of the children met so far, indexed by their low bits */
    uint32_t hash_mask;
    uint32_t width;
    uint32_t depth, subboards, expanded; /* the present layer's depth, size and next subboard */
    uint32_t child_count;
    int32_t bar; /* a child must be worth more than this */
    int32_t best;
    uint32_t best_depth, best_node;
    Worker *worker;
    uint64_t spent; /* since it was started */
    bool stopped;   /* the round must end */
    uint32_t moves; /* that the game had when it was started */
} SweepWindow;

/* Makes room for up to this width, and returns the width that there is room for, perhaps 0. */
uint32_t window_reserve(SweepWindow *window, Worker *worker, uint32_t width);

/* The width is from 1 to the capacity. */
void window_start(SweepWindow *window, SweepPlay *play, const SubboardJob *job, uint32_t width);

/* True once the search is over; false if the round ended first. It does not touch the game. */
bool window_search(SweepWindow *window);

/* Plays the best line so far. */
void window_commit(const SweepWindow *window, SweepPlay *play);

#endif
