/* The constants that steer the searches, which `--set NAME=VALUE` changes without a rebuild. */
#ifndef SAMEBOT_SEARCH_PARAMETERS_H
#define SAMEBOT_SEARCH_PARAMETERS_H

#include <stdint.h>

/* Name, default, least, most, meaning. Any values in range must give a legal answer in time. */
/* clang-format off */
#define PARAMETERS(ROW) \
    ROW(auto_small_blocks, 400, 0, 1048576, "up to this many blocks, the beam gets nearly all the time") \
    ROW(auto_medium_blocks, 650, 0, 1048576, "up to this many blocks, the beam gets more time than the sweep") \
    ROW(auto_winners, 100, 0, 1000, "percent of the usual extra share for members that have raised the best") \
    ROW(auto_exact, 100, 0, 1000, "percent of the usual share for exact") \
    ROW(auto_classic, 100, 0, 1000, "percent of the usual share for classic") \
    ROW(beam_opening, 500, 0, 999, "thousandths of the time for passes from the start") \
    ROW(beam_parents, 50, 0, 100, "percent of the pool that is still searched after the opening") \
    ROW(beam_least_share, 20, 0, 100, "the least percentage of the blocks that a later pass starts with") \
    ROW(beam_most_share, 90, 0, 100, "the greatest percentage of the blocks that a later pass starts with") \
    ROW(beam_new_plans, 20, 0, 100, "percent of later passes that gather other colors") \
    ROW(beam_noise, 40, 0, 1000, "the most points that chance adds to a rank") \
    ROW(beam_taper, 75, 0, 1000, "the width shrinks over this many last blocks") \
    ROW(beam_crowding, 5, 0, 100, "points that a column costs for each doubling of the positions that share it") \
    ROW(beam_few_moves, 6, 0, 10000, "a position with no more moves than this tries them all") \
    ROW(sweep_narrow, 16, 1, 1024, "with work for no wider a beam, one game gets nearly all of it") \
    ROW(sweep_patience, 4, 1, 128, "layers that a window searches past its best") \
    ROW(sweep_link_widths, 3, 1, 16, "how many times wider the beam is on the pass up") \
    ROW(sweep_early_restarts, 10, 0, 16, "sixteenths of the games that start afresh, in the first third of the time") \
    ROW(sweep_late_restarts, 1, 0, 16, "sixteenths of the games that start afresh, after that")
/* clang-format on */

#define PARAMETER_FIELD(name, usual, least, most, meaning) int32_t name;
#define PARAMETER_USUAL(name, usual, least, most, meaning) (usual),

typedef struct {
    PARAMETERS(PARAMETER_FIELD)
} Parameters;

#define PARAMETERS_DEFAULT ((Parameters){PARAMETERS(PARAMETER_USUAL)})

#endif
