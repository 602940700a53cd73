/* Where a game makes its points. That tells which colors it gathers, and without a search, where it
 * is best crossed with another. */
#ifndef SAMEBOT_SEARCH_ANNEAL_SURVEY_H
#define SAMEBOT_SEARCH_ANNEAL_SURVEY_H

#include "search/anneal/script.h"

/* The colors with the largest groups, the largest first; 0 where there are too few. */
typedef struct {
    uint8_t colors[BAND_GATHERED];
    uint32_t sizes[BAND_GATHERED];
    uint16_t ends[BAND_GATHERED][SIDES]; /* their outermost columns in the script */
    bool is_second_earlier;
} Gathered;

/* What a game does left of a seam, the line between two of its script's columns. */
typedef struct {
    uint32_t gathered[BAND_GATHERED]; /* blocks of the largest groups */
    int32_t rest;                     /* the value of all else */
} Seam;

typedef struct {
    int32_t value;
    int32_t price; /* of a move */
    Gathered gathered;
    uint32_t width; /* 0 for a game that cannot be crossed */
    Seam *seams;    /* from the left wall to the right one */
} Survey;

/* The seams count each move's price against it. */
void survey_take(Survey *survey, const Script *script, const BandValues *values, int32_t price);

/* `survey` keeps its own memory for the seams. */
void survey_copy(Survey *survey, const Survey *source);

/* The value of `left` up to the seam and `right` from there on, if they join at no cost. Both
 * gather the same first color. */
int32_t survey_cross(const Survey *left, const Survey *right, uint32_t seam,
                     const BandValues *values);

#endif
