#include "search/tile.h"

#include "base/numbers.h"

static uint32_t common_divisor(uint32_t a, uint32_t b) {
    while (b != 0) {
        const uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

Tile tile_of(const Field *field) {
    Tile tile = {field->columns, 0};
    for (uint32_t x = 0; x < field->columns && (tile.width > 1 || tile.height != 1); x++) {
        if (x > 0 && !field_is_twin(field, x)) {
            tile.width = common_divisor(tile.width, x);
        }
        for (uint32_t y = 1; y <= field->heights[x] && tile.height != 1; y++) {
            if (field_at(field, x, y) != field_at(field, x, y - 1)) {
                tile.height = common_divisor(tile.height, y);
            }
        }
    }
    return (Tile){MAX(tile.width, 1), MAX(tile.height, 1)};
}

/* No term overflows: each color has a tile or more, and rules_check has allowed for its count. */
static void poly_stretch(Poly *poly, uint32_t factor) {
    for (uint32_t from = 1; from <= POLY_MAX_DEGREE; from++) {
        for (uint32_t power = from; power <= POLY_MAX_DEGREE; power++) {
            poly->terms[power] *= factor;
        }
    }
}

bool tile_shrink(Tile tile, Field *field, Rules *rules) {
    const uint32_t area = tile.width * tile.height;
    Field small;
    if (area == 1) {
        return true;
    }
    if (!field_init(&small, field->columns / tile.width, field->height / tile.height)) {
        return false;
    }
    for (uint32_t x = 0; x < field->columns; x += tile.width) {
        for (uint32_t y = 0; y < field->heights[x]; y += tile.height) {
            field_stack(&small, x / tile.width, field_at(field, x, y));
        }
    }
    field_free(field);
    *field = small;
    poly_stretch(&rules->group_score, area);
    poly_stretch(&rules->leftover_penalty, area);
    poly_stretch(&rules->color_penalty, area);
    poly_stretch(&rules->end_bonus, area);
    rules->min_group = (rules->min_group - 1) / area + 1;
    return true;
}
