/* Chooses one move a turn from a plan that it keeps and improves. It does no I/O. */
#ifndef SAMEBOT_COMMANDS_TURNS_PLANNER_H
#define SAMEBOT_COMMANDS_TURNS_PLANNER_H

#include "base/margin.h"
#include "commands/turns/solver_thread.h"

typedef struct {
    uint32_t width, height;
    Rules rules;
    Goal goal;
    Settings settings;             /* each turn sets the deadline */
    int64_t first_time, turn_time; /* counted from the board's arrival */
    Margin margin;
} Contest;

typedef struct {
    Contest contest;
    SolverThread *solver_thread;
    Field expected; /* the board that the plan is for */
    Flood flood;
    Group *groups;
    Game plan;
    bool proven; /* the plan is optimal, so searching is over */
    bool is_searching;
    uint32_t turns;
    int64_t banked;    /* the score of the moves made */
    int64_t plan_gain; /* what the plan will add to it */
} Planner;

/* CodinGame's: 15 by 15, its rules, 20 s and then 50 ms. */
Contest planner_defaults(void);

bool planner_init(Planner *planner, const Contest *contest, Error *error);
void planner_free(Planner *planner); /* safe after a failed planner_init */

/* When the answer to turn `turn` (from 0) must be chosen, if its board came at `arrival`. */
int64_t planner_deadline(const Contest *contest, uint32_t turn, int64_t arrival);

/* Returns a legal move by the turn's deadline, whatever becomes of the search. The board has the
 * contest's frame, and at least one move. */
Move planner_move(Planner *planner, const Field *board, int64_t arrival);

/* Call this once the move has been sent. It returns at once, and the search goes on until the next
 * planner_move, but for no longer than the longest turn. */
void planner_ponder(Planner *planner);

#endif
