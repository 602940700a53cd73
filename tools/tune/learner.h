/* The network in floating point, fitted by Adam to a pool of recent samples. */
#ifndef SAMEBOT_TUNE_LEARNER_H
#define SAMEBOT_TUNE_LEARNER_H

#include "base/rng.h"
#include "tools/tune/whitening.h"

enum { LEARNER_POOL = 1 << 17, LEARNER_BATCH = 256 };

typedef struct {
    float first[NETWORK_INPUTS][NETWORK_FIRST];
    float second[NETWORK_FIRST][NETWORK_SECOND];
    float last[NETWORK_SECOND];
    float first_bias[NETWORK_FIRST];
    float second_bias[NETWORK_SECOND];
    float last_bias;
} FloatLayers;

typedef union {
    FloatLayers layers;
    float all[sizeof(FloatLayers) / sizeof(float)];
} FloatNetwork;

typedef struct {
    float inputs[NETWORK_INPUTS]; /* whitened */
    float target;
} TrainingSample;

typedef struct {
    Whitening whitening;
    FloatNetwork weights, momentum, energy;
    TrainingSample pool[LEARNER_POOL];
    uint64_t added, steps;
    Rng rng;
} Learner;

void learner_randomize(Learner *learner);
void learner_import(Learner *learner, const Network *network);
void learner_export(const Learner *learner, Network *network);

/* `target` is in the units of the integer network's output. */
void learner_add(Learner *learner, const Inputs *inputs, float target);

/* One batch; returns its mean squared error. Underestimates weigh `optimism` and overestimates
 * the rest of 1: a beam keeps the lucky lines, so it does better than the mean of its moves. */
float learner_step(Learner *learner, float rate, float optimism);

#endif
