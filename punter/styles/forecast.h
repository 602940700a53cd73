/* What a river is worth to a punter, on average over random ends of the game. */
#ifndef SAMEBOT_PUNTER_STYLES_FORECAST_H
#define SAMEBOT_PUNTER_STYLES_FORECAST_H

#include "base/rng.h"
#include "punter/styles/network.h"

/* How a random end is drawn, and judged. */
typedef struct {
    double least_open, most_open; /* the chance that a free river is still to be had */
    double shared;                /* and that one which needs an option is */
    double discount;              /* of a gain, for each river that must be taken first */
    double growth;  /* what a mine will gain from the network beyond it, in mean sites */
    uint32_t moves; /* that are left */
} Odds;

/* One thread's memory for a network. */
typedef struct {
    const Network *network;
    Ways ways;
    uint32_t *sets, *first_mines, *next_mines;
    double *worths;      /* as the network's, by set */
    uint32_t *distances; /* tree by tree, to each node */
    double *prizes;      /* for joining each two trees */
    double *discounts;   /* by length */
} Forecast;

bool forecast_init(Forecast *forecast, const Network *network,
                   const Odds *odds); /* as network_init */
void forecast_free(Forecast *forecast);

/* Each draws one end, and adds to each river's value, times `weight`. */

/* By how much the score falls if the river is lost: that finds the cuts. */
void forecast_cuts(Forecast *forecast, const Odds *odds, Rng *rng, double weight, double *values);

/* By how much the shortest paths between near trees gain if it is ours: that builds them in time.
 */
void forecast_paths(Forecast *forecast, const Odds *odds, Rng *rng, double weight, double *values);

#endif
