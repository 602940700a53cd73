/* The constants that steer the searches, which `--set NAME=VALUE` changes without a rebuild. */
#ifndef SAMEBOT_SEARCH_PARAMETERS_H
#define SAMEBOT_SEARCH_PARAMETERS_H

#include <stdint.h>

/* Each row has a name, a default, the least and the greatest value, and a meaning. Any values in
 * range must give a legal answer in time. search/anneal/band/band.h says what a point is. */
/* clang-format off */
#define PARAMETERS(ROW) \
    ROW(auto_reserve, 1, 0, 1000, "The weight of the time that auto keeps back for the members that gain most. Members request weights from about 1 to 400.") \
    ROW(auto_anneal, 100, 0, 100000, "Scales the weight that anneal requests in auto, in percent.") \
    ROW(auto_beam, 100, 0, 100000, "Scales the weight that beam requests in auto, in percent.") \
    ROW(auto_classic_trial, 100, 0, 1000, "Scales the trial that classic gets in auto, in percent.") \
    ROW(auto_sweep, 100, 0, 100000, "Scales the weight that sweep requests in auto, in percent.") \
    ROW(auto_transfer, 100, 0, 100000, "Scales the weight that transfer requests in auto, in percent.") \
    ROW(auto_exact, 100, 0, 1000, "Scales the weight that exact requests in auto, in percent.") \
    ROW(auto_traits_off, 0, 0, 255, "Each set bit stops one trait of the board from shifting parameters. The bits are in the order of search/traits.h.") \
    ROW(anneal_chains, 90, 1, 2048, "The number of games (chains) that start the race in a run of ten million positions on 15x15.") \
    ROW(anneal_chains_growth, 50, 0, 100, "The number of chains grows as this power of the work, in hundredths.") \
    ROW(anneal_chain_work, 300, 1, 1000000, "Each chain must get at least this many positions for each block of the board. Otherwise fewer start.") \
    ROW(anneal_least_starts, 6, 0, 2048, "If the work allows fewer chains than this, they all start from the best game so far.") \
    ROW(anneal_sequel_starts, 100, 10, 100, "A run with no deadline holds one race after another. Each but the first starts this percentage of the usual number of chains.") \
    ROW(anneal_survivors, 10, 1, 100, "The percentage of the chains that stay in the race to the end.") \
    ROW(anneal_thin_over, 80, 1, 100, "The worst chains are dropped during this percentage of the run.") \
    ROW(anneal_second_bonus, 18, 0, 200, "When chains are compared early in the race, each block of a game's second largest group adds this many points.") \
    ROW(anneal_worker_columns, 3, 1, 1024, "Several workers may anneal one game at once. Each of them needs this many columns.") \
    ROW(anneal_rows, 64, 16, 64, "Annealing leaves a game's first moves as they are, until no column is taller than this.") \
    ROW(anneal_beam_blocks, 256, 0, 4096, "On a board of up to this many blocks, the beam plays every chain's first game. Up to four times as many, it shares them with the sweep.") \
    ROW(anneal_clearing_slope, 45, 1, 400, "While no game clears the board, each block left over costs this many points. It applies only to goals that put clearing first.") \
    ROW(anneal_move_cost, 100, 1, 1000, "Under --objective moves, each move costs this many points.") \
    ROW(anneal_start_share, 160, 0, 900, "The thousandths of the work that go to playing the chains' first games.") \
    ROW(anneal_first_luck, 18, 1, 1000, "A first game gathers the commonest color, after each color's count has been raised at random by up to this percentage.") \
    ROW(anneal_second_luck, 100, 1, 1000, "A first game chooses its second color in the same way as its first, but with up to this percentage.") \
    ROW(anneal_iterations, 85, 0, 1000, "A chain solves this many bands between two crossovers, as a percentage of the board's columns.") \
    ROW(anneal_aimed, 0, 0, 90, "Up to this percentage of the bands are placed at an end of a large group, or at blocks that keep the board from clearing.") \
    ROW(anneal_scale, 100, 1, 6400, "Scores are scaled so that one more block in a group of the whole second commonest color is worth this many points.") \
    ROW(anneal_settled, 0, 0, 99, "When a band is solved again, up to this percentage of its first moves stay as they are.") \
    ROW(anneal_shaping_spare, 0, 0, 1000, "A block of a color that is not gathered costs this many points if it is still there when the largest group is taken.") \
    ROW(anneal_shaping_second, 0, 0, 1000, "A block of the second color costs this many points if it is removed before the largest group is taken.") \
    ROW(anneal_shaping_over, 90, 1, 100, "The two shaping penalties have faded to nothing after this percentage of the run.") \
    ROW(anneal_hot, 28, 1, 1000, "The temperature at the start: each group's score is moved at random by up to this many points.") \
    ROW(anneal_cold, 14, 1, 1000, "The temperature toward the end of the run.") \
    ROW(anneal_quench, 10, 0, 100, "In this last percentage of the run, the temperature falls from anneal_cold to anneal_frozen.") \
    ROW(anneal_frozen, 4, 1, 1000, "The temperature at the very end of the run.") \
    ROW(anneal_width, 35, 1, 256, "The beam width with which a band is solved, halfway through a run of ten million positions on 15x15.") \
    ROW(anneal_width_growth, 26, 0, 100, "A band's beam width grows as this power of the work, in hundredths.") \
    ROW(anneal_widening, 50, 0, 100, "A band's beam width is this percentage less at the start of a run, and this percentage more at the end.") \
    ROW(anneal_wide_bands, 65, 0, 100, "The percentage of the bands that have three columns or more. The others have two.") \
    ROW(anneal_widest_bands, 25, 0, 100, "The percentage of the bands that have four columns, on a board of up to 16 rows.") \
    ROW(anneal_shortlist, 245, 100, 400, "A band's states are ranked cheaply first. This many, as a percentage of the width, are then ranked again after gravity.") \
    ROW(anneal_threshold, 500, 1, 10000, "A band's state is dropped if it ranks this many points below the best of its layer.") \
    ROW(anneal_cross_choices, 12, 0, 1000, "A crossover tries this many mates and seams at random, and takes the most promising.") \
    ROW(anneal_cross_promise, 10, 0, 10000, "A crossover is tried only if it is estimated to gain this many points.") \
    ROW(anneal_cross_width, 110, 1, 400, "The beam width for a crossover, as a percentage of the usual one.") \
    ROW(anneal_cross_gain, 20, -1000, 1000, "A crossover is kept only if it gains this many points.") \
    ROW(anneal_leftover, 5, 0, 400, "Each block left at the end costs this many points, on top of what the rules say.") \
    ROW(anneal_bonus_slope, 45, 0, 1000, "Each block left at the end also costs this many thousandths of the clearing bonus.") \
    ROW(anneal_clearing, 60, 0, 100, "A chain that clears the board counts this percentage of the clearing bonus.") \
    ROW(anneal_joining, 4, 0, 16, "A band's rank expects this many sixteenths of the first color's stray blocks to join its large group.") \
    ROW(anneal_rank_event, 24, -200, 200, "A band's state gains this much rank for each move of its neighbors (event) that it has played.") \
    ROW(anneal_rank_expected, 100, 0, 200, "A band's rank counts this percentage of the scores of the events that are still to come.") \
    ROW(anneal_rank_stolen, 22, 0, 200, "A band's state loses this much rank for each block that it has removed, but that the present game gives to a later event.") \
    ROW(anneal_rank_edge, 42, 0, 200, "A band's state gains this much rank if an outer column and its neighbor outside are as at one moment of the present game.") \
    ROW(anneal_rank_pair, 12, 0, 200, "A band's state gains this much rank for each two touching blocks of a color that is not gathered.") \
    ROW(anneal_rank_lone, 16, 0, 200, "A band's state loses this much rank for each block of a color that is not gathered, if it touches none of its own.") \
    ROW(anneal_rank_lone_second, 12, 0, 200, "A band's state loses this much rank for each block of the second color that touches none of its own.") \
    ROW(beam_opening, 500, 0, 999, "In this many thousandths of the run, passes begin at the start of the game. Later ones begin within the best game.") \
    ROW(beam_least_share, 20, 0, 100, "A later pass begins with at least this percentage of the blocks still on the board.") \
    ROW(beam_most_share, 90, 0, 100, "A later pass begins with at most this percentage of the blocks still on the board.") \
    ROW(beam_noise, 40, 0, 1000, "Each position's rank is raised at random by up to this many points, so that passes differ.") \
    ROW(beam_few_moves, 6, 0, 10000, "A position with at most this many moves tries them all. Any other tries only the promising ones.") \
    ROW(beam_models_off, 0, 0, 15, "Each set bit has another network stand in for one. The bits are in the order of search/beam/network/model.h.") \
    ROW(exact_strips, 1, 0, 1, "If this is 1, a proof's bound subtracts what the columns at the board's ends must lose.") \
    ROW(sweep_recipes_off, 0, 0, 1023, "Each set bit leaves out one recipe. The bits are in the order of search/sweep/plan.h.") \
    ROW(sweep_terms_off, 0, 0, 4095, "Each set bit makes one term count for nothing. The bits are in the order of search/sweep/terms.h.") \
    ROW(sweep_narrow, 14, 1, 1024, "If the work allows no wider a beam than this, a single game gets nearly all of it.") \
    ROW(sweep_patience, 6, 1, 128, "A window's search ends after this many layers without a better position.") \
    ROW(sweep_link_widths, 5, 1, 16, "The beam is this many times wider in an ascent, where the first color is joined.") \
    ROW(sweep_early_restarts, 10, 0, 16, "In the first third of the run, this many sixteenths of the games start afresh. The others continue part of the best game.") \
    ROW(sweep_late_restarts, 1, 0, 16, "After the first third of the run, this many sixteenths of the games start afresh.")
/* clang-format on */

#define PARAMETER_FIELD(name, usual, least, most, meaning) int32_t name;
#define PARAMETER_USUAL(name, usual, least, most, meaning) (usual),

typedef struct {
    PARAMETERS(PARAMETER_FIELD)
} Parameters;

#define PARAMETERS_DEFAULT ((Parameters){PARAMETERS(PARAMETER_USUAL)})

#endif
