#include "search/plan.h"

/* The commonest color once each count is raised by up to `luck` percent. */
static uint8_t draw_color(const Field *field, Rng *rng, uint32_t luck, uint32_t except) {
    uint32_t best_weight = 0;
    uint8_t best = 0;
    for (uint32_t color = 1; color <= field->colors; color++) {
        const uint32_t weight = field->counts[color] * (100 + rng_below(rng, luck));
        if (color != except && weight > best_weight) {
            best_weight = weight;
            best = (uint8_t)color;
        }
    }
    return best;
}

Plan plan_draw(const Field *field, Rng *rng, uint32_t saved_luck, uint32_t second_luck) {
    const uint8_t saved = draw_color(field, rng, saved_luck, 0);
    return (Plan){saved, draw_color(field, rng, second_luck, saved)};
}
