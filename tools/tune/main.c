/* Fits a model's network by temporal-difference learning on generated boards. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/generate.h"
#include "tools/tune/learner.h"
#include "tools/tune/player.h"
#include "tools/tune/weights_file.h"

/* Boards are drawn from these ranges, each with its share in percent. */
typedef struct {
    uint32_t share;
    uint32_t columns[2], rows[2], colors[2];
} BoardRange;

static const BoardRange curricula[MODEL_COUNT][3] = {
    [MODEL_STANDARD] = {{80, {15, 15}, {15, 15}, {5, 5}},
                        {14, {10, 20}, {10, 16}, {4, 6}},
                        {6, {6, 14}, {6, 12}, {3, 4}}},
    [MODEL_CONTEST] = {{55, {15, 15}, {15, 15}, {5, 5}},
                       {30, {10, 22}, {10, 16}, {4, 7}},
                       {15, {6, 14}, {6, 12}, {3, 4}}},
    [MODEL_BLOCKS] = {{90, {10, 16}, {10, 16}, {4, 7}}, {10, {12, 24}, {12, 20}, {5, 12}}},
    [MODEL_MOVES] = {{100, {8, 16}, {8, 16}, {3, 6}}},
};

/* See learner_step. */
static const double optimisms[MODEL_COUNT] = {
    [MODEL_STANDARD] = 0.94, [MODEL_CONTEST] = 0.9, [MODEL_BLOCKS] = 0.65, [MODEL_MOVES] = 0.75};

typedef struct {
    Player player;
    Learner learner;
    Network network;
    ModelId id;
} Tuner;

enum { REPORTS = 10, WHITENING_SAMPLES = 100000, EXPORT_SAMPLES = 8192 };

static uint32_t draw(Rng *rng, const uint32_t range[2]) {
    return range[0] + rng_below(rng, range[1] - range[0] + 1);
}

/* Plays one generated board and returns its points. */
static double play_board(Tuner *tuner) {
    Rng *rng = &tuner->player.rng;
    const BoardRange *range = curricula[tuner->id];
    for (uint32_t pick = rng_below(rng, 100); pick >= range->share; range++) {
        pick -= range->share;
    }
    const uint32_t columns = draw(rng, range->columns);
    const uint32_t rows = draw(rng, range->rows);
    const uint32_t colors = draw(rng, range->colors);
    Field field;
    if (!generate_field(&field, columns, rows, colors, rng_next(rng))) {
        fputs("tune: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    const double points = player_play(&tuner->player, &tuner->network, &field);
    field_free(&field);
    return points;
}

static void take_samples(Tuner *tuner, bool for_whitening) {
    for (uint32_t removed = 1; removed <= tuner->player.blocks; removed++) {
        const PlayerLayer *layer = &tuner->player.layers[removed];
        for (const Position *p = layer->positions; p < layer->positions + layer->count; p++) {
            if (for_whitening) {
                whitening_observe(&tuner->learner.whitening, &p->inputs);
            } else {
                learner_add(&tuner->learner, &p->inputs, position_target(p));
            }
        }
    }
}

static void prepare(Tuner *tuner, const char *path) {
    const bool resumed = weights_read(path, &tuner->network);
    if (!resumed) {
        memset(&tuner->network, 0, sizeof tuner->network);
    }
    while (tuner->learner.whitening.count < WHITENING_SAMPLES) {
        play_board(tuner);
        take_samples(tuner, true);
    }
    whitening_finish(&tuner->learner.whitening);
    if (resumed) {
        learner_import(&tuner->learner, &tuner->network);
    } else {
        learner_randomize(&tuner->learner);
    }
}

/* Learns from `samples` positions in all, at a rate that falls from `rate` to nearly nothing. */
static bool train(Tuner *tuner, const char *path, double samples, double rate, float optimism) {
    Learner *learner = &tuner->learner;
    for (uint32_t report = 1; report <= REPORTS; report++) {
        double points = 0;
        double games = 0;
        double error = 0;
        while ((double)learner->added < samples * report / REPORTS) {
            for (const uint64_t until = learner->added + EXPORT_SAMPLES; learner->added < until;) {
                points += play_board(tuner);
                games++;
                take_samples(tuner, false);
            }
            const double left = MAX(1 - (double)learner->added / samples, 0.02);
            while (learner->steps * LEARNER_BATCH + LEARNER_POOL / 2 < learner->added) {
                error += (learner_step(learner, (float)(rate * left), optimism) - error) / 200;
            }
            if (learner->steps > 0) {
                learner_export(learner, &tuner->network);
            }
        }
        printf("%s: %.1fM positions, %.1f points a game, error %.1f\n", tuner->player.model->name,
               (double)learner->added / 1e6, points / MAX(games, 1), sqrt(error) * 256);
        fflush(stdout);
        if (!weights_write(path, tuner->player.model->name, &tuner->network)) {
            perror(path);
            return false;
        }
    }
    return true;
}

static double number_at(int count, char **words, int index, double fallback) {
    return index < count ? strtod(words[index], NULL) : fallback;
}

int main(int count, char **words) {
    size_t id = 0;
    while (count > 1 && id < MODEL_COUNT && strcmp(words[1], model_table[id].name) != 0) {
        id++;
    }
    const double samples = number_at(count, words, 3, 0) * 1e6;
    const double width = number_at(count, words, 6, 1);
    if (id == MODEL_COUNT || !(samples > 0 && width >= 1 && width <= PLAYER_MAX_WIDTH)) {
        fputs("usage: tune MODEL WEIGHTS_FILE MILLIONS [RATE [OPTIMISM [WIDTH [SEED]]]]\n"
              "MODEL is standard, contest, blocks or moves. Training goes on from\n"
              "the file's weights, or starts afresh if there are none.\n",
              stderr);
        return 2;
    }
    static Tuner tuner;
    tuner.id = (ModelId)id;
    tuner.player.model = &model_table[id];
    tuner.player.rules = &rules_preset(model_table[id].preset)->rules;
    tuner.player.width = (uint32_t)width;
    tuner.player.rng.state = rng_mix((uint64_t)number_at(count, words, 7, 1));
    prepare(&tuner, words[2]);
    const double rate = number_at(count, words, 4, 0.001);
    return train(&tuner, words[2], samples, rate, (float)number_at(count, words, 5, optimisms[id]))
               ? 0
               : 1;
}
