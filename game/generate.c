#include "game/generate.h"

#include <assert.h>

#include "base/numbers.h"
#include "base/rng.h"

enum { PICTURE_MOST_STRIPES = 3, PICTURE_LONGEST_STROKE = 16 };

bool generate_field(Field *field, uint32_t width, uint32_t height, uint32_t colors, uint64_t seed) {
    assert(colors >= 1 && colors <= FIELD_MAX_COLORS);
    if (!field_init(field, width, height)) {
        return false;
    }
    Rng rng = {rng_mix(seed)};
    for (uint32_t x = 0; x < width; x++) {
        for (uint32_t y = 0; y < height; y++) {
            field_stack(field, x, (uint8_t)(1 + rng_below(&rng, colors)));
        }
    }
    return true;
}

/* Draws a color. Lower numbers come more often. */
static uint8_t picture_color(Rng *rng, uint32_t colors) {
    return (uint8_t)(1 + rng_below(rng, 1 + rng_below(rng, 1 + rng_below(rng, colors))));
}

/* Paints along a random walk, and returns its length. */
static uint32_t picture_stroke(Field *field, Rng *rng, uint8_t color) {
    const uint32_t length = 1 + rng_below(rng, 1 + rng_below(rng, PICTURE_LONGEST_STROKE));
    uint32_t at[2];
    const uint32_t ends[2] = {field->width, field->height};
    for (uint32_t axis = 0; axis < 2; axis++) {
        at[axis] = rng_below(rng, ends[axis]);
    }
    for (uint32_t i = 0; i < length; i++) {
        uint8_t *cell = &field->cells[field_index(field, at[0], at[1])];
        field->counts[*cell]--;
        field->counts[color]++;
        *cell = color;
        const uint32_t way = rng_below(rng, 4);
        const uint32_t axis = way / 2;
        at[axis] = CLAMP(at[axis] + way % 2 * 2, 1, ends[axis]) - 1;
    }
    field->colors = MAX(field->colors, color);
    return length;
}

bool generate_picture(Field *field, uint32_t width, uint32_t height, uint32_t colors,
                      uint64_t seed) {
    assert(colors >= 1 && colors <= FIELD_MAX_COLORS);
    if (!field_init(field, width, height)) {
        return false;
    }
    Rng rng = {rng_mix(seed)};
    const uint32_t stripes = 1 + rng_below(&rng, MIN(colors, PICTURE_MOST_STRIPES));
    for (uint32_t x = 0; x < width; x++) {
        for (uint32_t y = 0; y < height; y++) {
            field_stack(field, x, (uint8_t)(1 + y * stripes / height));
        }
    }
    const uint32_t paint = field->blocks * (40 + rng_below(&rng, 100)) / 100;
    for (uint32_t painted = 0; painted < paint;) {
        const bool is_any = rng_below(&rng, 2) == 0;
        const uint8_t color =
            is_any ? (uint8_t)(1 + rng_below(&rng, colors)) : picture_color(&rng, colors);
        painted += picture_stroke(field, &rng, color);
    }
    return true;
}
