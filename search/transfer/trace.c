/* The right column's takes are already settled. They cut the game into *phases*, through which the
 * trace finds a shortest path in the left automaton. If each column agrees with its neighbors on
 * the order of their shared clicks, then one order suits all columns. */
#include "search/transfer/trace.h"

#include <string.h>

typedef struct {
    uint32_t pile;
    uint32_t take;  /* that ends the phase, counted from the pile's first; 0 for the last phase */
    uint8_t *rests; /* for each state, the lightest way to the end */
} TracePhase;

typedef struct {
    const Edge *edge;
    uint32_t rest;
    bool ends_phase;
} TraceChoice;

static TraceChoice trace_choose(Border *border, const Automaton *left, const TracePhase *phase,
                                uint32_t state) {
    TraceChoice best = {.rest = state == 0 && phase->take == 0 ? 0 : AUTOMATON_NEVER};
    const Edge *end = automaton_edges(left, state + 1);
    for (const Edge *edge = border_edges(border, left, state); edge < end; edge++) {
        const BorderRange range = border_range(border, edge->take);
        for (uint32_t i = range.first; i < range.end; i++) {
            const uint32_t take = border_mate(border, i);
            if (take == 0 || take == phase->take) {
                const uint32_t rest = (uint32_t)edge->weight + phase[take != 0].rests[edge->to];
                best = rest < best.rest ? (TraceChoice){edge, rest, take != 0} : best;
            }
        }
    }
    return best;
}

/* Fills a phase for each take of the right column, and returns the phase that follows them. */
static TracePhase *trace_list_phases(const Trace *trace, const ColumnGraph *right,
                                     TracePhase *phase) {
    for (const Click *click = trace->clicks; click < trace->clicks + trace->count; click++) {
        if (click->take != TRACE_NO_TAKE) {
            phase->pile = column_take(right, click->take)->from;
            phase->take = click->take - column_pile(right, phase->pile)->first_take;
            phase++;
        }
    }
    return phase;
}

bool trace_column(Trace *trace, Worker *worker, Border *border, const Automaton *left,
                  const ColumnGraph *right, uint16_t x) {
    TracePhase phases[COLUMN_MAX_HEIGHT + 1] = {0};
    const uint32_t last = (uint32_t)(trace_list_phases(trace, right, phases) - phases);
    if (!border_init(border, worker, left, right) ||
        !vector_reserve(&trace->rests, worker, (size_t)(last + 1) * left->state_count)) {
        return false;
    }
    for (uint32_t i = last + 1; i-- > 0;) {
        phases[i].rests = (uint8_t *)trace->rests.data + (size_t)i * left->state_count;
        border_face(border, phases[i].pile);
        for (uint32_t state = 0; state < left->state_count; state++) {
            phases[i].rests[state] = (uint8_t)trace_choose(border, left, &phases[i], state).rest;
        }
    }
    uint32_t place = 0;
    uint32_t state = left->start;
    for (const TracePhase *phase = phases; phase <= phases + last; phase++) {
        border_face(border, phase->pile);
        while (place < trace->count && trace->clicks[place].take == TRACE_NO_TAKE) {
            place++;
        }
        for (TraceChoice choice = {0}; !choice.ends_phase; state = choice.edge->to) {
            choice = trace_choose(border, left, phase, state);
            if (choice.edge == NULL) {
                break;
            }
            Click *click = &trace->clicks[place++];
            const Cells cells = column_take(left->column, choice.edge->take)->cells;
            if (!choice.ends_phase) {
                memmove(click + 1, click, (++trace->count - place) * sizeof *click);
                click->move = (Move){x, (uint16_t)cells_lowest(cells)};
            }
            click->take = cells != 0 ? choice.edge->take : TRACE_NO_TAKE;
        }
    }
    return true;
}
