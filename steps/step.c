#include "steps/step.h"

#define STEP_ROW(id, cost, name, summary) {name, summary, step_##cost},
const Step step_table[STEP_COUNT] = {STEPS(STEP_ROW)};
