/* The right column's takes are settled, and are the *stages* of a shortest path through the left
 * automaton. Columns in a row can always agree on one order of their clicks if neighbors do. */
#include "search/transfer/trace.h"

#include <string.h>

#include "base/numbers.h"

typedef struct {
    uint32_t pile;
    uint32_t take;  /* that ends the stage, counted from the pile's first; 0 for the last stage */
    uint8_t *rests; /* for each state, the lightest way to the end */
} Stage;

typedef struct {
    const Edge *edge;
    uint32_t rest;
    bool ends_stage;
} Choice;

static Choice trace_choose(Seam *seam, const Automaton *left, const Stage *stage, uint32_t state) {
    Choice best = {.rest = state == 0 && stage->take == 0 ? 0 : AUTOMATON_NEVER};
    const Edge *end = automaton_edges(left, state + 1);
    for (const Edge *edge = seam_edges(seam, left, state); edge < end; edge++) {
        const SeamRange range = seam_range(seam, edge->take);
        for (uint32_t i = range.first; i < range.end; i++) {
            const uint32_t take = seam_mate(seam, i);
            if (take == 0 || take == stage->take) {
                const uint32_t rest = (uint32_t)edge->weight + stage[take != 0].rests[edge->to];
                best = rest < best.rest ? (Choice){edge, rest, take != 0} : best;
            }
        }
    }
    return best;
}

/* Returns the last stage. */
static Stage *trace_list_stages(const Trace *trace, const Column *right, Stage *stage) {
    for (const Click *click = trace->clicks; click < trace->clicks + trace->count; click++) {
        if (click->take != TRACE_NO_TAKE) {
            stage->pile = column_take(right, click->take)->from;
            stage->take = click->take - column_pile(right, stage->pile)->first_take;
            stage++;
        }
    }
    return stage;
}

bool trace_column(Trace *trace, Worker *worker, Seam *seam, const Automaton *left,
                  const Column *right, uint16_t x) {
    Stage stages[COLUMN_MAX_HEIGHT + 1] = {0};
    const uint32_t last = (uint32_t)(trace_list_stages(trace, right, stages) - stages);
    if (!seam_init(seam, worker, left, right) ||
        !vector_reserve(&trace->rests, worker, (size_t)(last + 1) * left->state_count)) {
        return false;
    }
    for (uint32_t i = last + 1; i-- > 0;) {
        stages[i].rests = (uint8_t *)trace->rests.data + (size_t)i * left->state_count;
        seam_face(seam, stages[i].pile);
        for (uint32_t state = 0; state < left->state_count; state++) {
            stages[i].rests[state] = (uint8_t)trace_choose(seam, left, &stages[i], state).rest;
        }
    }
    uint32_t place = 0;
    uint32_t state = left->start;
    for (const Stage *stage = stages; stage <= stages + last; stage++) {
        seam_face(seam, stage->pile);
        while (place < trace->count && trace->clicks[place].take == TRACE_NO_TAKE) {
            place++;
        }
        for (Choice choice = {0}; !choice.ends_stage; state = choice.edge->to) {
            choice = trace_choose(seam, left, stage, state);
            if (choice.edge == NULL) {
                break;
            }
            Click *click = &trace->clicks[place++];
            const Cells cells = column_take(left->column, choice.edge->take)->cells;
            if (!choice.ends_stage) {
                memmove(click + 1, click, (++trace->count - place) * sizeof *click);
                click->move = (Move){x, (uint16_t)cells_lowest(cells)};
            }
            click->take = cells != 0 ? choice.edge->take : TRACE_NO_TAKE;
        }
    }
    return true;
}
