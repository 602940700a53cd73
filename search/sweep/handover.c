#include "search/sweep/handover.h"

#include "base/numbers.h"
#include "game/playout.h"
#include "search/sweep/plan.h"
#include "search/traits.h"

enum {
    HANDOVER_BAND_ROWS = 64,    /* that annealing can take on */
    HANDOVER_SECOND_PAIRS = 90, /* and one more for each row: see traits_pairs_a_column */
};

bool sweep_keeps_second(const Field *field) {
    const uint64_t height = MIN(field->blocks / field->columns, 128);
    return traits_pairs_a_column(field, field_second_count(field)) >=
           HANDOVER_SECOND_PAIRS + height;
}

/* A taller board must come down to the height of a band before its large groups go. Some columns
 * are then a third higher than the average. */
bool sweep_yields_to_annealing(const Task *task, uint64_t positions) {
    const Field *field = task->field;
    const uint32_t kept =
        (field_commonest_count(field) + field_second_count(field)) / field->columns;
    const bool fits = field->height <= HANDOVER_BAND_ROWS ||
                      (sweep_keeps_second(field) && kept * 4 / 3 <= HANDOVER_BAND_ROWS + 1);
    return fits && field->colors > 2 && !task_is_short(task) &&
           positions >= (SWEEP_START_UNITS - 1) * sweep_plan_guess(field);
}
