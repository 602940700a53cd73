#include "tools/spsa/knobs.h"

#include <fnmatch.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { KNOB_MOST_WEIGHT = 100 };

static const char *const trait_names[TRAITS] = {"tall",        "towering", "wide",
                                                "many_colors", "clearing", "end_bonus"};
static const char *const style_names[SWEEP_STYLES] = {
    [STYLE_GATHER] = "gather", [STYLE_THIN] = "thin", [STYLE_LINK] = "link", [STYLE_JOIN] = "join"};

static void knobs_add(Knobs *knobs, const char *name, size_t offset, int32_t value, int32_t least,
                      int32_t most) {
    Knob *knob = &knobs->all[knobs->count++];
    *knob = (Knob){.offset = offset, .least = least, .most = most, .value = value};
    knob->usual_delta = MIN(2 + abs(value) / 4.0, (most - least) / 8.0);
    snprintf(knob->name, sizeof knob->name, "%s", name);
}

static void knobs_add_of_style(Knobs *knobs, SweepStyleId id, const char *part,
                               const int32_t *value, int32_t least, int32_t most) {
    const size_t offset = (size_t)((const char *)value - (const char *)sweep_styles);
    char name[KNOB_NAME_BYTES];
    snprintf(name, sizeof name, "%s.%s", style_names[id], part);
    knobs_add(knobs, name, offsetof(Tuning, styles) + offset, *value, least, most);
}

static void knobs_add_style(Knobs *knobs, SweepStyleId id) {
    const SweepStyle *style = &sweep_styles[id];
    for (uint32_t i = 0; i < 2 * SWEEP_TERMS; i++) {
        const bool is_high = i < SWEEP_TERMS;
        char part[16];
        snprintf(part, sizeof part, "%s.%u", is_high ? "high" : "low", i % SWEEP_TERMS);
        knobs_add_of_style(knobs, id, part,
                           &(is_high ? &style->high : &style->low)->of[i % SWEEP_TERMS],
                           -KNOB_MOST_WEIGHT, KNOB_MOST_WEIGHT);
    }
    knobs_add_of_style(knobs, id, "half_way", &style->half_way, 1, 256);
    knobs_add_of_style(knobs, id, "columns", &style->columns, 6, SUBBOARD_MAX_SPAN);
    knobs_add_of_style(knobs, id, "overlap", &style->overlap, 0, SUBBOARD_MAX_SPAN / 2);
    knobs_add_of_style(knobs, id, "slab", &style->slab, 2, 24);
    knobs_add_of_style(knobs, id, "reach", &style->reach, 0, 28);
    knobs_add_of_style(knobs, id, "sight", &style->sight, 4, TERMS_MAX_ROWS);
}

#define KNOB_OF_PARAMETER(name, usual, least, most, meaning)                                       \
    knobs_add(knobs, #name, offsetof(Tuning, parameters.name), usual, least, most);

/* The parameters' own knobs come first in the list. */
static void knobs_add_shifts(Knobs *knobs, Trait trait) {
    for (uint32_t i = 0; i < sizeof(Parameters) / sizeof(int32_t); i++) {
        const Knob *base = &knobs->all[i];
        const size_t offset = trait * sizeof(Parameters) + base->offset;
        const int32_t span = base->most - base->least;
        char name[KNOB_NAME_BYTES];
        int32_t value = 0;
        memcpy(&value, (const char *)trait_shifts + offset, sizeof value);
        snprintf(name, sizeof name, "%.11s.%.27s", trait_names[trait], base->name);
        knobs_add(knobs, name, offsetof(Tuning, shifts) + offset, value, -span, span);
        knobs->all[knobs->count - 1].usual_delta = base->usual_delta + abs(value) / 8.0;
    }
}

void knobs_init(Knobs *knobs) {
    knobs->count = 0;
    PARAMETERS(KNOB_OF_PARAMETER)
    for (Trait trait = 0; trait < TRAITS; trait++) {
        knobs_add_shifts(knobs, trait);
    }
    for (SweepStyleId id = 0; id < SWEEP_STYLES; id++) {
        knobs_add_style(knobs, id);
    }
}

bool knobs_choose(Knobs *knobs, const char *word) {
    const char *value = strchr(word, '=');
    const char *delta = strchr(word, ':');
    char pattern[KNOB_NAME_BYTES];
    snprintf(pattern, sizeof pattern, "%.*s", (int)strcspn(word, "=:"), word);
    bool matches = false;
    for (Knob *knob = knobs->all; knob < knobs->all + knobs->count; knob++) {
        if (fnmatch(pattern, knob->name, 0) == 0) {
            knob->value = value != NULL ? strtod(value + 1, NULL) : knob->value;
            knob->delta = delta != NULL   ? strtod(delta + 1, NULL)
                          : value == NULL ? knob->usual_delta
                                          : 0;
            matches = true;
        }
    }
    return matches;
}

Tuning knobs_try(const Knobs *knobs, const int8_t *directions, int32_t sign, Rng rng) {
    Tuning tuning = {0};
    for (uint32_t i = 0; i < knobs->count; i++) {
        const Knob *knob = &knobs->all[i];
        const double moved = floor(knob->value + sign * directions[i] * knob->delta +
                                   rng_below(&rng, 1024) / 1024.0);
        const int32_t value = (int32_t)CLAMP(moved, knob->least, knob->most);
        memcpy((char *)&tuning + knob->offset, &value, sizeof value);
    }
    for (SweepStyle *style = tuning.styles; style < tuning.styles + SWEEP_STYLES; style++) {
        style->overlap = MIN(style->overlap, style->columns - 1);
    }
    return tuning;
}

void knobs_print(const Knobs *knobs) {
    for (const Knob *knob = knobs->all; knob < knobs->all + knobs->count; knob++) {
        if (knob->delta != 0) {
            printf(" %s=%ld", knob->name, lround(knob->value));
        }
    }
    putchar('\n');
    fflush(stdout);
}
