#include "game/generate.h"

#include "base/rng.h"

bool generate_field(Field *field, uint32_t width, uint32_t height, uint32_t colors, uint64_t seed) {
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
