#include "game/rules.h"

#include <math.h>
#include <string.h>

const Preset rules_presets[] = {
    {"contest", {.group_score = {{1, -2, 1}}, .color_penalty = {{1, -2, 1}}, .min_group = 2}},
    {"standard",
     {.group_score = {{4, -4, 1}},
      .color_penalty = {{4, -4, 1}},
      .clear_bonus = 1000,
      .min_group = 2}},
    {"codingame", {.group_score = {{4, -4, 1}}, .clear_bonus = 1000, .min_group = 2}},
    {"hopeless", {.group_score = {{4, -8, 4}}, .min_group = 2}},
    {"tatham1", {.group_score = {{1, -2, 1}}, .min_group = 2}},
    {"tatham2", {.group_score = {{4, -4, 1}}, .min_group = 2}},
    {"former",
     {.group_score = {{-1}},
      .leftover_penalty = {{0, 1}},
      .min_group = 1,
      .closing = CLOSING_STAY}},
    {"popstar", {.group_score = {{0, 0, 5}}, .end_bonus = {{2000, 0, -20}}, .min_group = 2}},
    {"jawbreaker", {.group_score = {{0, -1, 1}}, .min_group = 2, .closing = CLOSING_RIGHT}},
    {0},
};

const char *const rules_closing_names[] = {"left", "right", "stay", NULL};

const Preset *rules_preset(const char *name) {
    for (const Preset *preset = rules_presets; preset->name != NULL; preset++) {
        if (strcmp(preset->name, name) == 0) {
            return preset;
        }
    }
    return NULL;
}

bool rules_equal(const Rules *a, const Rules *b) {
    return memcmp(&a->group_score, &b->group_score, sizeof(Poly)) == 0 &&
           memcmp(&a->leftover_penalty, &b->leftover_penalty, sizeof(Poly)) == 0 &&
           memcmp(&a->color_penalty, &b->color_penalty, sizeof(Poly)) == 0 &&
           memcmp(&a->end_bonus, &b->end_bonus, sizeof(Poly)) == 0 &&
           a->clear_bonus == b->clear_bonus && a->min_group == b->min_group &&
           a->closing == b->closing;
}

bool rules_count_clicks(const Rules *rules) {
    return rules_equal(rules, &rules_preset("former")->rules);
}

int64_t poly_at(const Poly *poly, uint32_t n) {
    int64_t value = 0;
    for (int power = POLY_MAX_DEGREE; power >= 0; power--) {
        value = value * n + poly->terms[power];
    }
    return value;
}

bool poly_is_zero(const Poly *poly) {
    return memcmp(poly, &(Poly){0}, sizeof *poly) == 0;
}

int64_t rules_end_bonus(const Rules *rules, uint32_t left) {
    const int64_t bonus = poly_at(&rules->end_bonus, left);
    return bonus > 0 ? bonus : 0;
}

int64_t rules_leftover(const Rules *rules, uint32_t left) {
    return rules_end_bonus(rules, left) +
           (left == 0 ? rules->clear_bonus : -poly_at(&rules->leftover_penalty, left));
}

int64_t rules_ending(const Rules *rules, const uint32_t *counts, uint32_t colors) {
    int64_t penalty = 0;
    uint32_t left = 0;
    for (uint32_t color = 1; color <= colors; color++) {
        if (counts[color] > 0) {
            penalty += poly_at(&rules->color_penalty, counts[color]);
            left += counts[color];
        }
    }
    return rules_leftover(rules, left) - penalty;
}

/* Bounds the size of the polynomial summed over any split of n blocks into at most `parts`. */
static double largest_sum(const Poly *poly, uint32_t n, uint32_t parts) {
    double sum = fabs((double)poly->terms[0]) * parts;
    double n_to_power = 1;
    for (int power = 1; power <= POLY_MAX_DEGREE; power++) {
        n_to_power *= n;
        sum += fabs((double)poly->terms[power]) * n_to_power;
    }
    return sum;
}

bool rules_check(const Rules *rules, const Field *field, Error *error) {
    double most = fabs((double)rules->clear_bonus);
    most += largest_sum(&rules->leftover_penalty, field->blocks, 1);
    most += largest_sum(&rules->end_bonus, field->blocks, 1);
    for (uint32_t color = 1; color <= field->colors; color++) {
        const uint32_t count = field->counts[color];
        most += largest_sum(&rules->group_score, count, count);
        most += largest_sum(&rules->color_penalty, count, 1);
    }
    if (most >= (double)RULES_MAX_SCORE) {
        return error_set(error, "these rules could overflow a 64-bit score on a board of %u blocks",
                         field->blocks);
    }
    return true;
}
