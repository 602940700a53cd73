#include "tools/tune/learner.h"

#include <math.h>
#include <string.h>

#include "base/numbers.h"

#define WEIGHT_ONE ((float)(1 << NETWORK_WEIGHT_BITS))
#define WEIGHT_LIMIT (INT16_MAX / WEIGHT_ONE) /* what the integer network can hold */
#define SUM_ONE ((float)(1 << (NETWORK_WEIGHT_BITS + NETWORK_UNIT_BITS)))

static void fill_random(Rng *rng, float *weights, size_t count, float spread) {
    for (size_t i = 0; i < count; i++) {
        weights[i] = spread * ((float)rng_below(rng, 2001) / 1000 - 1);
    }
}

void learner_randomize(Learner *learner) {
    FloatLayers *layers = &learner->weights.layers;
    for (size_t input = 0; input < NETWORK_INPUTS; input++) {
        fill_random(&learner->rng, layers->first[input], NETWORK_FIRST, 0.06F);
    }
    for (size_t input = 0; input < NETWORK_FIRST; input++) {
        fill_random(&learner->rng, layers->second[input], NETWORK_SECOND, 0.3F);
        layers->first_bias[input] = 0.2F;
    }
    for (size_t unit = 0; unit < NETWORK_SECOND; unit++) {
        layers->last[unit] = unit % 2 == 0 ? 0.3F : -0.3F;
        layers->second_bias[unit] = 0.3F;
    }
}

static size_t paired_index(size_t input, size_t unit, size_t units) {
    return (input / 2 * units + unit) * 2 + input % 2;
}

void learner_import(Learner *learner, const Network *network) {
    FloatLayers *layers = &learner->weights.layers;
    for (size_t unit = 0; unit < NETWORK_FIRST; unit++) {
        double raw[NETWORK_INPUTS];
        double white[NETWORK_INPUTS];
        double bias = network->first_bias[unit] / (double)WEIGHT_ONE;
        for (size_t input = 0; input < NETWORK_INPUTS; input++) {
            raw[input] =
                (float)network->first[paired_index(input, unit, NETWORK_FIRST)] / WEIGHT_ONE;
            bias += raw[input] * learner->whitening.mean[input];
        }
        whitening_weights_in(&learner->whitening, raw, white);
        for (size_t input = 0; input < NETWORK_INPUTS; input++) {
            layers->first[input][unit] = (float)white[input];
        }
        layers->first_bias[unit] = (float)bias;
    }
    for (size_t unit = 0; unit < NETWORK_SECOND; unit++) {
        for (size_t input = 0; input < NETWORK_FIRST; input++) {
            layers->second[input][unit] =
                (float)network->second[paired_index(input, unit, NETWORK_SECOND)] / WEIGHT_ONE;
        }
        layers->second_bias[unit] = (float)network->second_bias[unit] / SUM_ONE;
        layers->last[unit] = (float)network->last[unit] / WEIGHT_ONE;
    }
    layers->last_bias = (float)network->last_bias / SUM_ONE;
}

static int16_t quantize(double weight) {
    const long rounded = lround(weight * WEIGHT_ONE);
    return (int16_t)CLAMP(rounded, -INT16_MAX, INT16_MAX);
}

void learner_export(const Learner *learner, Network *network) {
    const FloatLayers *layers = &learner->weights.layers;
    for (size_t unit = 0; unit < NETWORK_FIRST; unit++) {
        double white[NETWORK_INPUTS];
        double raw[NETWORK_INPUTS];
        for (size_t input = 0; input < NETWORK_INPUTS; input++) {
            white[input] = layers->first[input][unit];
        }
        whitening_weights_out(&learner->whitening, white, raw);
        double bias = layers->first_bias[unit] * WEIGHT_ONE;
        for (size_t input = 0; input < NETWORK_INPUTS; input++) {
            const int16_t weight = quantize(raw[input]);
            network->first[paired_index(input, unit, NETWORK_FIRST)] = weight;
            bias -= weight * learner->whitening.mean[input];
        }
        network->first_bias[unit] = (int32_t)lround(bias);
    }
    for (size_t unit = 0; unit < NETWORK_SECOND; unit++) {
        for (size_t input = 0; input < NETWORK_FIRST; input++) {
            network->second[paired_index(input, unit, NETWORK_SECOND)] =
                quantize(layers->second[input][unit]);
        }
        network->second_bias[unit] = (int32_t)lroundf(layers->second_bias[unit] * SUM_ONE);
        network->last[unit] = quantize(layers->last[unit]);
    }
    network->last_bias = (int32_t)lroundf(layers->last_bias * SUM_ONE);
}

void learner_add(Learner *learner, const Inputs *inputs, float target) {
    TrainingSample *sample = &learner->pool[learner->added++ % LEARNER_POOL];
    whitening_apply(&learner->whitening, inputs, sample->inputs);
    sample->target = target / WEIGHT_ONE;
}

/* A batch's values at one layer, and the loss's slope in each of the layer's sums. */
typedef struct {
    float inputs[LEARNER_BATCH][NETWORK_INPUTS];
    float first[LEARNER_BATCH][NETWORK_FIRST], first_slope[LEARNER_BATCH][NETWORK_FIRST];
    float second[LEARNER_BATCH][NETWORK_SECOND], second_slope[LEARNER_BATCH][NETWORK_SECOND];
} TrainingBatch;

/* out[row][unit] += sum over k of a[row * row_step + k * k_step] * b[k][unit], two rows at once. */
static inline void multiply(const float *a, size_t rows, size_t row_step, size_t depth,
                            size_t k_step, const float *b, size_t units, float *out) {
    for (size_t row = 0; row < rows; row += 2) {
        float sums[2][NETWORK_FIRST] = {{0}};
        for (size_t k = 0; k < depth; k++) {
            const float upper = a[row * row_step + k * k_step];
            const float lower = a[(row + 1) * row_step + k * k_step];
#pragma GCC unroll 4
            for (size_t unit = 0; unit < units; unit++) {
                sums[0][unit] += upper * b[k * units + unit];
                sums[1][unit] += lower * b[k * units + unit];
            }
        }
        memcpy(out + row * units, sums[0], units * sizeof *out);
        memcpy(out + (row + 1) * units, sums[1], units * sizeof *out);
    }
}

static inline void rectify(float *sums, const float *biases, size_t units) {
    for (size_t row = 0; row < LEARNER_BATCH; row++) {
        for (size_t unit = 0; unit < units; unit++) {
            const float sum = sums[row * units + unit] + biases[unit];
            sums[row * units + unit] = MAX(sum, 0.0F);
        }
    }
}

static void run_forward(const FloatLayers *layers, TrainingBatch *batch) {
    multiply((float *)batch->inputs, LEARNER_BATCH, NETWORK_INPUTS, NETWORK_INPUTS, 1,
             (const float *)layers->first, NETWORK_FIRST, (float *)batch->first);
    rectify((float *)batch->first, layers->first_bias, NETWORK_FIRST);
    multiply((float *)batch->first, LEARNER_BATCH, NETWORK_FIRST, NETWORK_FIRST, 1,
             (const float *)layers->second, NETWORK_SECOND, (float *)batch->second);
    rectify((float *)batch->second, layers->second_bias, NETWORK_SECOND);
}

static void run_backward(const FloatLayers *layers, TrainingBatch *batch, FloatLayers *gradient) {
    float turned[NETWORK_SECOND][NETWORK_FIRST];
    for (size_t input = 0; input < NETWORK_FIRST; input++) {
        for (size_t unit = 0; unit < NETWORK_SECOND; unit++) {
            turned[unit][input] = layers->second[input][unit];
        }
    }
    multiply((float *)batch->second_slope, LEARNER_BATCH, NETWORK_SECOND, NETWORK_SECOND, 1,
             (float *)turned, NETWORK_FIRST, (float *)batch->first_slope);
    for (size_t row = 0; row < LEARNER_BATCH; row++) {
        for (size_t unit = 0; unit < NETWORK_FIRST; unit++) {
            batch->first_slope[row][unit] *= batch->first[row][unit] > 0 ? 1.0F : 0.0F;
            gradient->first_bias[unit] += batch->first_slope[row][unit];
        }
    }
    multiply((float *)batch->first, NETWORK_FIRST, 1, LEARNER_BATCH, NETWORK_FIRST,
             (float *)batch->second_slope, NETWORK_SECOND, (float *)gradient->second);
    multiply((float *)batch->inputs, NETWORK_INPUTS, 1, LEARNER_BATCH, NETWORK_INPUTS,
             (float *)batch->first_slope, NETWORK_FIRST, (float *)gradient->first);
}

static void apply_adam(Learner *learner, const FloatNetwork *gradient, float rate) {
    learner->steps++;
    const float warm_up = MIN((float)learner->steps / 1000, 1.0F);
    for (size_t i = 0; i < COUNT_OF(gradient->all); i++) {
        float *momentum = &learner->momentum.all[i];
        float *energy = &learner->energy.all[i];
        *momentum += 0.1F * (gradient->all[i] - *momentum);
        *energy += 0.002F * (gradient->all[i] * gradient->all[i] - *energy);
        learner->weights.all[i] -= rate * warm_up * *momentum / sqrtf(*energy + 1e-6F);
    }
    for (size_t input = 0; input < NETWORK_FIRST; input++) {
        float *weights = learner->weights.layers.second[input];
        for (size_t unit = 0; unit < NETWORK_SECOND; unit++) {
            weights[unit] = CLAMP(weights[unit], -WEIGHT_LIMIT, WEIGHT_LIMIT);
        }
    }
}

float learner_step(Learner *learner, float rate, float optimism) {
    const FloatLayers *layers = &learner->weights.layers;
    TrainingBatch batch;
    float targets[LEARNER_BATCH];
    for (size_t row = 0; row < LEARNER_BATCH; row++) {
        const uint32_t index =
            rng_below(&learner->rng, (uint32_t)MIN(learner->added, LEARNER_POOL));
        memcpy(batch.inputs[row], learner->pool[index].inputs, sizeof batch.inputs[row]);
        targets[row] = learner->pool[index].target;
    }
    run_forward(layers, &batch);
    FloatNetwork gradient = {.all = {0}};
    float squares = 0;
    for (size_t row = 0; row < LEARNER_BATCH; row++) {
        float error = layers->last_bias - targets[row];
        for (size_t unit = 0; unit < NETWORK_SECOND; unit++) {
            error += batch.second[row][unit] * layers->last[unit];
        }
        squares += error * error;
        const float slope = CLAMP(error, -3.0F, 3.0F) * (error < 0 ? optimism : 1 - optimism);
        gradient.layers.last_bias += slope;
        for (size_t unit = 0; unit < NETWORK_SECOND; unit++) {
            gradient.layers.last[unit] += slope * batch.second[row][unit];
            batch.second_slope[row][unit] =
                batch.second[row][unit] > 0 ? slope * layers->last[unit] : 0;
            gradient.layers.second_bias[unit] += batch.second_slope[row][unit];
        }
    }
    run_backward(layers, &batch, &gradient.layers);
    apply_adam(learner, &gradient, rate);
    return squares / LEARNER_BATCH;
}
