/* The weights and window shapes of the passes that `sweep` makes. */
#ifndef SAMEBOT_SEARCH_SWEEP_STYLE_H
#define SAMEBOT_SEARCH_SWEEP_STYLE_H

#include "search/sweep/pass.h"

extern const SweepStyle sweep_style_gather; /* down: removes all but one color */
extern const SweepStyle sweep_style_thin;   /* down: also keeps as much of a second as it can */
extern const SweepStyle sweep_style_link;   /* up: joins the first color through the second */
extern const SweepStyle sweep_style_join;   /* up: joins a dominant color and spares the rest */

#endif
