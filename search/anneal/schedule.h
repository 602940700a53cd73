/* How an epoch of annealing spends its work: on how many chains, how hot and how wide. */
#ifndef SAMEBOT_SEARCH_ANNEAL_SCHEDULE_H
#define SAMEBOT_SEARCH_ANNEAL_SCHEDULE_H

#include "search/anneal/band/band.h"
#include "search/worker.h"

enum { SCHEDULE_MAX_CHAINS = 2048 };

/* In positions, for all workers together. An epoch first starts its chains, then thins them out. */
typedef struct {
    uint64_t spent, length;
    uint64_t opening; /* what the starts took */
    uint32_t started; /* chains */
    bool is_opening;
    bool has_cooled;
    bool is_sequel; /* it goes on from one that has cooled */
    bool has_rival; /* another strategy has played a game that chains may start from */
} Epoch;

typedef struct {
    uint32_t chains;
    uint32_t width;
    uint32_t noise; /* in the units of scoring.h */
    BandShaping shaping;
    uint32_t second_bonus;    /* the value of a block of the second group, in comparing chains */
    bool copies_best;         /* chains start from the best game so far */
    uint64_t start_positions; /* for each chain's first game */
} EpochStage;

Epoch schedule_first_epoch(const Task *task);

/* Begins the next epoch if this one is over, and tells whether it did. */
bool schedule_advance(Epoch *epoch, const Worker *worker);

EpochStage schedule_stage(Epoch *epoch, const Worker *worker);

#endif
