/* The weights and window shapes of the sweep's descents and ascents. */
#ifndef SAMEBOT_SEARCH_SWEEP_STYLE_H
#define SAMEBOT_SEARCH_SWEEP_STYLE_H

#include "search/sweep/slab.h"

typedef enum {
    STYLE_GATHER, /* down: removes all but one color */
    STYLE_THIN,   /* down: also keeps as much of a second as it can */
    STYLE_LINK,   /* up: joins the first color through the second */
    STYLE_JOIN,   /* up: joins a dominant color and spares the rest */
    SWEEP_STYLES,
} SweepStyleId;

extern const SweepStyle sweep_styles[SWEEP_STYLES];

#endif
