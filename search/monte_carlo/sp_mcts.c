/* Single-player Monte Carlo tree search (Schadd, Winands, Tak and Uiterwijk 2012). Each simulation
 * walks down a tree, adds a node, and plays on at random while sparing the commonest color.
 *
 * The time is spread over the moves: a tree is grown for one position, then the next move of the
 * best game is played, and so on. Time that a game does not need goes to new games, which are the
 * paper's randomized restarts. Each worker searches alone, with its own random numbers. */
#include <assert.h>
#include <math.h>

#include "base/numbers.h"
#include "search/monte_carlo/simulation.h"

/* The paper's constants, with its letters. */
#define SP_MCTS_EXPLORATION 0.1 /* C */
#define SP_MCTS_DEVIATION 32    /* D */
#define SP_MCTS_TOP_WEIGHT 0.02 /* W */

enum {
    SP_MCTS_THRESHOLD = 10,     /* T: until a node has had so many visits, its moves are random */
    SP_MCTS_LAPSES = 7,         /* of 10,000 random moves, so many may take the tabu color */
    SP_MCTS_MOST_NODES = 10000, /* of a move's tree; a larger one gains less than more games do */
    SP_MCTS_LEAST_SHARES = 4,   /* no move gets more than one such share of the time that is left */
};

/* Nodes are named by their index. The root is 0, which as a child or a sibling means none. */
typedef struct {
    double sum, squares, top; /* of the results of its simulations */
    uint32_t visits;
    uint32_t parent, child, sibling;
    Group group;
    bool is_expanded;  /* every move has a child */
    bool is_exhausted; /* every game below it has been played */
} SpMctsNode;

typedef struct {
    Simulation simulation;
    Snapshot start, root;
    Sequence best;
    SpMctsNode *nodes;
    uint32_t count, capacity;
} SpMcts;

/* The one number that the tree takes the mean of. */
static double sp_mcts_result(const Task *task, Outcome outcome) {
    const Objective objective = goal_guide(&task->goal);
    const double left = (double)outcome.left * task->field->blocks;
    return objective == OBJECTIVE_SCORE ? (double)outcome.score
                                        : -left - (objective == OBJECTIVE_MOVES) * outcome.moves;
}

/* A node's deviation multiplies the term for exploration, as in one version of the authors'
 * program. The paper adds the two, but then a tree soon looks at one line alone. */
static double sp_mcts_bound(const SpMctsNode *node, double sqrt_parent_visits) {
    const double mean = node->sum / node->visits;
    const double spread = MAX(node->squares - node->sum * mean, 0) + SP_MCTS_DEVIATION;
    const double variance = spread / (node->visits + 1.0);
    return mean + SP_MCTS_TOP_WEIGHT * (node->top - mean) +
           SP_MCTS_EXPLORATION * sqrt(variance * sqrt_parent_visits / node->visits);
}

/* The child with the highest bound, or 0 if all are exhausted. */
static uint32_t sp_mcts_select(const SpMcts *search, const SpMctsNode *parent) {
    const double sqrt_visits = sqrt(parent->visits);
    uint32_t best = 0;
    double highest = 0;
    for (uint32_t i = parent->child; i != 0; i = search->nodes[i].sibling) {
        const SpMctsNode *node = &search->nodes[i];
        const double bound = sp_mcts_bound(node, sqrt_visits);
        if (!node->is_exhausted && (best == 0 || bound > highest)) {
            best = i;
            highest = bound;
        }
    }
    return best;
}

/* Draws the next move of a random game. NULL if the game is finished. */
static const Group *sp_mcts_draw(Simulation *simulation, uint8_t tabu) {
    Rng *rng = worker_rng(simulation->worker);
    const bool lapses = rng_below(rng, 10000) < SP_MCTS_LAPSES;
    const uint32_t count = simulation_list(simulation, (Tabu){.color = lapses ? 0 : tabu});
    return count > 0 ? &simulation->choices[rng_below(rng, count)].group : NULL;
}

static uint32_t sp_mcts_child(const SpMcts *search, uint32_t parent, Move move) {
    uint32_t i = search->nodes[parent].child;
    while (i != 0 &&
           (search->nodes[i].group.move.x != move.x || search->nodes[i].group.move.y != move.y)) {
        i = search->nodes[i].sibling;
    }
    return i;
}

static uint32_t sp_mcts_add(SpMcts *search, uint32_t parent, Group group) {
    assert(search->count < search->capacity);
    search->nodes[search->count] =
        (SpMctsNode){.parent = parent, .sibling = search->nodes[parent].child, .group = group};
    return search->nodes[parent].child = search->count++;
}

/* The child that a simulation goes on to, which may be a new one. 0 if there is none to go to. */
static uint32_t sp_mcts_descend(SpMcts *search, uint32_t parent) {
    Simulation *simulation = &search->simulation;
    SpMctsNode *node = &search->nodes[parent];
    if (node->visits < SP_MCTS_THRESHOLD) {
        const Group *group = sp_mcts_draw(simulation, simulation_commonest(simulation));
        const uint32_t child = group != NULL ? sp_mcts_child(search, parent, group->move) : 0;
        return group == NULL || child != 0 ? child : sp_mcts_add(search, parent, *group);
    }
    const uint32_t count = node->is_expanded ? 0 : simulation_list(simulation, TABU_NONE);
    for (const Choice *choice = simulation->choices; choice < simulation->choices + count;
         choice++) {
        if (sp_mcts_child(search, parent, choice->group.move) == 0) {
            return sp_mcts_add(search, parent, choice->group);
        }
    }
    node->is_expanded = true;
    return sp_mcts_select(search, node);
}

static void sp_mcts_back_up(SpMcts *search, uint32_t leaf, double result) {
    for (SpMctsNode *node = &search->nodes[leaf];; node = &search->nodes[node->parent]) {
        node->top = node->visits++ == 0 ? result : MAX(node->top, result);
        node->sum += result;
        node->squares += result * result;
        if (node == search->nodes) {
            return;
        }
    }
}

/* False once the round must end. */
static bool sp_mcts_simulate(SpMcts *search) {
    Simulation *simulation = &search->simulation;
    uint32_t leaf = 0;
    simulation_restore(simulation, &search->root);
    do {
        const uint32_t child = sp_mcts_descend(search, leaf);
        search->nodes[leaf].is_exhausted |= child == 0;
        if (child == 0 && search->nodes[leaf].child != 0) {
            return true;
        }
        if (child == 0) {
            break; /* the game ends here, and its result counts again */
        }
        leaf = child;
        if (!simulation_play(simulation, search->nodes[leaf].group)) {
            return false;
        }
    } while (search->nodes[leaf].visits > 0);
    const uint8_t tabu = simulation_commonest(simulation);
    for (const Group *group; (group = sp_mcts_draw(simulation, tabu)) != NULL;) {
        if (!simulation_play(simulation, *group)) {
            return false;
        }
    }
    const Outcome outcome = simulation_finish(simulation);
    sequence_keep(&search->best, simulation->game.task, simulation->game.moves, outcome);
    sp_mcts_back_up(search, leaf, sp_mcts_result(simulation->game.task, outcome));
    return true;
}

/* The first half of a game gets nearly all the time, since a tree soon exhausts the second. */
static uint64_t sp_mcts_share(const SpMcts *search, uint64_t positions) {
    const uint32_t half = search->best.outcome.moves / 2;
    return positions / MAX(half - MIN(half, search->root.count), SP_MCTS_LEAST_SHARES);
}

/* Searches from the root until the tree is full or has had its share of the budget. False once the
 * round must end. */
static bool sp_mcts_grow(SpMcts *search) {
    const Worker *worker = search->simulation.worker;
    const uint64_t before = worker_spent(worker);
    const uint64_t budget = worker_budget(worker);
    search->nodes[0] = (SpMctsNode){0};
    search->count = 1;
    do {
        if (!sp_mcts_simulate(search)) {
            return false;
        }
    } while (search->count < search->capacity && !search->nodes[0].is_exhausted &&
             worker_spent(worker) - before < sp_mcts_share(search, budget));
    return true;
}

/* Plays one game. */
static bool sp_mcts_round(Worker *worker, void *state) {
    (void)worker;
    SpMcts *search = state;
    Simulation *simulation = &search->simulation;
    search->best.exists = false;
    simulation_restore(simulation, &search->start);
    do {
        simulation_save(simulation, &search->root);
        if (!sp_mcts_grow(search)) {
            break;
        }
        simulation_restore(simulation, &search->root);
    } while (simulation_follow(simulation, &search->best) &&
             simulation->game.count < search->best.outcome.moves);
    return true;
}

static void *sp_mcts_open(Worker *worker, uint32_t argument) {
    (void)argument;
    SpMcts *search = worker_alloc(worker, sizeof *search);
    if (search == NULL || !simulation_open(&search->simulation, worker) ||
        !snapshot_open(&search->start, &search->simulation) ||
        !snapshot_open(&search->root, &search->simulation) ||
        !sequence_open(&search->best, worker)) {
        return NULL;
    }
    const size_t fitting = worker_memory_left(worker) / sizeof *search->nodes;
    search->capacity = (uint32_t)CLAMP(fitting, 2, SP_MCTS_MOST_NODES);
    search->nodes = worker_alloc(worker, search->capacity * sizeof *search->nodes);
    return search->nodes != NULL ? search : NULL;
}

const Strategy sp_mcts_strategy = {
    .name = "sp-mcts",
    .summary = "single-player Monte Carlo tree search (Schadd et al. 2012)",
    .open = sp_mcts_open,
    .round = sp_mcts_round,
};
