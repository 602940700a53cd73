/* The constants that steer the searches, which `--set NAME=VALUE` changes without a rebuild. */
#ifndef SAMEBOT_SEARCH_PARAMETERS_H
#define SAMEBOT_SEARCH_PARAMETERS_H

#include <stdint.h>

/* Name, default, least, most, meaning. Any values in range must give a legal answer in time. */
/* clang-format off */
#define PARAMETERS(ROW) \
    ROW(auto_reserve, 1, 0, 1000, "the weight of the time that is kept for the contenders that gain most, beside their claims") \
    ROW(auto_anneal, 100, 0, 100000, "percent of the usual claim for anneal") \
    ROW(auto_beam, 100, 0, 100000, "percent of the usual claim for beam") \
    ROW(auto_classic_trial, 100, 0, 1000, "percent of the usual trial for classic") \
    ROW(auto_sweep, 100, 0, 100000, "percent of the usual claim for sweep") \
    ROW(auto_transfer, 100, 0, 100000, "percent of the usual claim for transfer") \
    ROW(auto_exact, 100, 0, 1000, "percent of the usual claim for exact") \
    ROW(auto_traits_off, 0, 0, 127, "a bit for each trait that is to shift nothing, in the order of search/traits.h") \
    ROW(anneal_chains, 90, 1, 2048, "chains that start, given ten million positions on 15x15") \
    ROW(anneal_chains_growth, 50, 0, 100, "the chains grow as this power of the work, in hundredths") \
    ROW(anneal_chain_work, 300, 1, 1000000, "no more chains start than get this many positions for each block") \
    ROW(anneal_least_starts, 6, 0, 2048, "with work for fewer starts than this, the chains start from the best game so far") \
    ROW(anneal_survivors, 10, 1, 100, "percent of the chains that run to the end") \
    ROW(anneal_thin_over, 80, 1, 100, "percent of the time over which chains are dropped") \
    ROW(anneal_second_bonus, 18, 0, 200, "points for each block of the second group, in choosing the first chain to drop") \
    ROW(anneal_worker_columns, 10, 1, 1024, "columns of a game for each worker that anneals it at once") \
    ROW(anneal_rows, 64, 16, 64, "a game is annealed from the move after which no column is taller than this") \
    ROW(anneal_beam_blocks, 256, 0, 4096, "up to this many blocks, only the beam plays the starts; up to four times as many, it plays some") \
    ROW(anneal_clearing_slope, 45, 1, 400, "points that each block left then costs") \
    ROW(anneal_move_cost, 100, 1, 1000, "points that a move costs, if the objective is few moves") \
    ROW(anneal_start_share, 160, 0, 900, "thousandths of the work for the beam that makes the starts") \
    ROW(anneal_first_luck, 18, 1, 1000, "percent by which chance raises each color's count, in choosing a start's first color") \
    ROW(anneal_second_luck, 100, 1, 1000, "percent by which chance raises each color's count, in choosing a start's second color") \
    ROW(anneal_iterations, 85, 0, 1000, "steps between crossovers, in percent of the columns") \
    ROW(anneal_aimed, 0, 0, 90, "percent of the steps that may go to an end of a large group, or to blocks that keep the board from clearing") \
    ROW(anneal_scale, 100, 1, 6400, "points that one more block adds to a group of the whole second color") \
    ROW(anneal_settled, 0, 0, 99, "up to this percentage of a band's first moves stay as they are in a step") \
    ROW(anneal_shaping_spare, 0, 0, 1000, "points that each spare block costs if it outlasts the first color's group") \
    ROW(anneal_shaping_second, 0, 0, 1000, "points that each block of the second color costs if it goes before that group") \
    ROW(anneal_shaping_over, 90, 1, 100, "percent of the time in which those two fade") \
    ROW(anneal_hot, 28, 1, 1000, "the noise on a group's score at the start, in points") \
    ROW(anneal_cold, 14, 1, 1000, "the noise toward the end, in points") \
    ROW(anneal_quench, 10, 0, 100, "percent of the time, at the very end, in which the noise falls further") \
    ROW(anneal_frozen, 4, 1, 1000, "the noise after that quench, in points") \
    ROW(anneal_width, 35, 1, 256, "states in a layer of a band at half time, given ten million positions on 15x15") \
    ROW(anneal_width_growth, 26, 0, 100, "the width grows as this power of the work, in hundredths") \
    ROW(anneal_widening, 50, 0, 100, "percent by which the width is less at the start, and more at the end") \
    ROW(anneal_wide_bands, 65, 0, 100, "percent of the steps that solve three columns or more, not two") \
    ROW(anneal_widest_bands, 25, 0, 100, "percent of the steps that solve four columns, if those are low") \
    ROW(anneal_shortlist, 210, 100, 400, "percent of the width that is ranked again after gravity") \
    ROW(anneal_threshold, 500, 1, 10000, "points behind a layer's best at which a state is dropped") \
    ROW(anneal_cross_choices, 12, 0, 1000, "mates and seams at random from which a crossover takes the most promising") \
    ROW(anneal_cross_promise, 10, 0, 10000, "points that a crossover must promise") \
    ROW(anneal_cross_width, 110, 1, 400, "percent of the width for a crossover") \
    ROW(anneal_cross_gain, 20, -1000, 1000, "points that a crossover must gain") \
    ROW(anneal_leftover, 5, 0, 400, "points that each block left at the end costs, beside the rules") \
    ROW(anneal_bonus_slope, 45, 0, 1000, "thousandths of the clearing bonus that each block left costs on top") \
    ROW(anneal_clearing, 60, 0, 100, "percent of the clearing bonus that a chain counts") \
    ROW(anneal_joining_first, 4, 0, 16, "sixteenths of the first color's other blocks that the rank expects to join") \
    ROW(anneal_joining_second, 3, 0, 16, "sixteenths of the second color's other blocks that the rank expects to join") \
    ROW(anneal_rank_event, 24, -200, 200, "rank for each event played") \
    ROW(anneal_rank_expected, 100, 0, 200, "percent of the scores of events to come that count in the rank") \
    ROW(anneal_rank_stolen, 22, 0, 200, "cost of a missing block that the game gives to an event to come") \
    ROW(anneal_rank_columns, 18, 0, 200, "rank for two neighboring columns that are as at one moment of the game") \
    ROW(anneal_rank_edge, 34, 0, 200, "rank for an outer column and its side that are as at one moment of the game") \
    ROW(anneal_rank_pair, 12, 0, 200, "rank for two touching blocks of a color that is not gathered") \
    ROW(anneal_rank_lone, 16, 0, 200, "cost of a lone block of a color that is not gathered") \
    ROW(anneal_rank_lone_second, 12, 0, 200, "cost of a block of the second color that touches none") \
    ROW(beam_opening, 500, 0, 999, "thousandths of the time for passes from the start") \
    ROW(beam_parents, 50, 0, 100, "percent of the pool that is still searched after the opening") \
    ROW(beam_least_share, 20, 0, 100, "the least percentage of the blocks that a later pass starts with") \
    ROW(beam_most_share, 90, 0, 100, "the greatest percentage of the blocks that a later pass starts with") \
    ROW(beam_noise, 40, 0, 1000, "the most points that chance adds to a rank") \
    ROW(beam_few_moves, 6, 0, 10000, "a position with no more moves than this tries them all") \
    ROW(beam_models_off, 0, 0, 31, "a bit for each network that another is to stand in for, in the order of search/beam/network/model.h") \
    ROW(exact_strips, 1, 0, 1, "whether the bound of a proof uses strips") \
    ROW(sweep_recipes_off, 0, 0, 1023, "a bit for each recipe that is to be left out, in the order of search/sweep/plan.h") \
    ROW(sweep_terms_off, 0, 0, 32767, "a bit for each term that is to count for nothing, in the order of search/sweep/terms.h") \
    ROW(sweep_narrow, 14, 1, 1024, "with work for no wider a beam, one game gets nearly all of it") \
    ROW(sweep_patience, 6, 1, 128, "layers that a window searches past its best") \
    ROW(sweep_link_widths, 5, 1, 16, "how many times wider the beam is on the pass up") \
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
