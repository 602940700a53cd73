#include "tools/soak/trial.h"

#include "base/numbers.h"
#include "base/rng.h"
#include "formats/board/writer.h"
#include "search/strategy.h"

#define PICK(rng, choices) ((choices)[rng_below(rng, COUNT_OF(choices))])

enum { LARGE_CELLS = 256 * 256, TIME_USE_EVERY = 50 };

typedef enum { RANDOM, ONE_COLOR, COLUMNS, ROWS, CHECKERBOARD, DOMINOES, PATTERNS } Pattern;

static const char *const pattern_names[PATTERNS] = {"random", "one-color",    "columns",
                                                    "rows",   "checkerboard", "dominoes"};

static uint32_t color_at(Pattern pattern, uint32_t x, uint32_t y, uint32_t drawn) {
    const uint32_t colors[PATTERNS] = {drawn, 0, x % 2, y % 2, (x + y) % 2, (x + y / 2) % 3};
    return 1 + colors[pattern];
}

static uint32_t draw_side(Rng *rng, uint32_t most) {
    const uint32_t kind = rng_below(rng, 16);
    if (kind == 0) {
        return 1;
    }
    return kind < 6 ? most : most - rng_below(rng, most - most / 4);
}

static bool draw_board(Trial *trial, Rng *rng) {
    static const uint32_t sides[] = {1, 4, 9, 15, 15, 25, 32, 64, 100, 256, 512, 1024, 1024};
    static const uint32_t color_counts[] = {2, 3, 4, 5, 5, 5, 7, 13, 24, 255};
    const uint32_t most = PICK(rng, sides);
    const uint32_t width = draw_side(rng, most);
    const uint32_t height = draw_side(rng, most);
    const uint32_t colors = PICK(rng, color_counts);
    const Pattern pattern = rng_below(rng, 5) > 0 ? RANDOM : (Pattern)rng_below(rng, PATTERNS);
    Field field;
    if (!field_init(&field, width, height)) {
        return false;
    }
    for (uint32_t x = 0; x < width; x++) {
        for (uint32_t y = 0; y < height; y++) {
            field_stack(&field, x, (uint8_t)color_at(pattern, x, y, rng_below(rng, colors)));
        }
    }
    trial->pattern = pattern_names[pattern];
    board_adopt(&trial->board, &field);
    return true;
}

/* The default, which is what contests run, a third of the time. */
static const char *draw_strategy(Rng *rng) {
    uint32_t count = 1;
    while (strategy_table[count] != NULL) {
        count++;
    }
    static const char *const wide_beams[] = {"beam:600", "beam:5000", "beam:1000000"};
    if (rng_below(rng, 12) == 0) {
        return PICK(rng, wide_beams);
    }
    return strategy_table[rng_below(rng, 3) == 0 ? 0 : rng_below(rng, count)]->name;
}

static void draw_search(Trial *trial, Rng *rng) {
    static const uint32_t threads[] = {1, 2, 2, 2, 3, 4, 8, 16, 64, 64};
    static const char *const extras[] = {"",
                                         "",
                                         "",
                                         " --stream",
                                         " --stream",
                                         " --output json",
                                         " --output json",
                                         " --kernel portable",
                                         " --objective blocks",
                                         " --objective moves"};
    const char *strategy = draw_strategy(rng);
    const uint32_t thread_count = PICK(rng, threads);
    text_printf(&trial->options, " --strategy %s --threads %u%s", strategy, thread_count,
                PICK(rng, extras));
}

/* Mostly short, since that is where an answer comes late. */
static uint32_t draw_milliseconds(const Trial *trial, Rng *rng) {
    static const uint32_t any[] = {50, 50, 50, 50, 75, 75, 100, 100, 150, 200, 300, 500, 1000};
    static const uint32_t for_large[] = {500, 500, 500, 700, 1000};
    if (trial->must_use_time) {
        return 2000;
    }
    return trial->board.field.blocks > LARGE_CELLS ? PICK(rng, for_large) : PICK(rng, any);
}

bool trial_draw(Trial *trial, uint64_t seed, uint64_t number) {
    static const char *const presets[] = {"contest", "contest", "standard",  "codingame",
                                          "former",  "popstar", "jawbreaker"};
    static const uint32_t caps[] = {32, 32, 64, 256, 1024, 1024};
    Rng rng = {rng_mix(rng_mix(seed) + number)};
    Error error;
    *trial = (Trial){.is_busy = number % 2 == 1, .must_use_time = number % TIME_USE_EVERY == 0};
    if (!draw_board(trial, &rng)) {
        return false;
    }
    const char *preset = PICK(&rng, presets);
    const uint32_t milliseconds = draw_milliseconds(trial, &rng);
    trial->rules = rules_preset(preset)->rules;
    trial->deadline = milliseconds * CLOCK_MILLISECOND;
    trial->memory_mib = PICK(&rng, caps);
    text_printf(&trial->options, "--rules %s --memory %uM", preset, trial->memory_mib);
    if (trial->must_use_time) {
        text_add(&trial->options, " --output json");
    } else {
        draw_search(trial, &rng);
    }
    if (!board_write(&trial->board, &trial->rules, BOARD_CONTEST, &trial->input, &error)) {
        return false;
    }
    if (rng_below(&rng, 4) == 0) {
        text_printf(&trial->input, "deadline %ums\n", milliseconds);
    } else {
        text_printf(&trial->options, " --time %ums", milliseconds);
    }
    return !trial->options.failed && !trial->input.failed;
}

void trial_free(Trial *trial) {
    board_free(&trial->board);
    text_free(&trial->options);
    text_free(&trial->input);
}
