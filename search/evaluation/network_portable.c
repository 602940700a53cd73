#include <string.h>

#include "base/numbers.h"
#include "search/evaluation/network.h"

static inline void run_layer(const int16_t *inputs, size_t input_count, const int16_t *weights,
                             const int32_t *biases, size_t unit_count, int shift, int16_t *units) {
    uint32_t sums[NETWORK_FIRST];
    memcpy(sums, biases, unit_count * sizeof *sums);
    for (size_t input = 0; input < input_count; input += 2, weights += 2 * unit_count) {
        for (size_t unit = 0; unit < unit_count; unit++) {
            sums[unit] += (uint32_t)(inputs[input] * weights[2 * unit]) +
                          (uint32_t)(inputs[input + 1] * weights[2 * unit + 1]);
        }
    }
    for (size_t unit = 0; unit < unit_count; unit++) {
        units[unit] = (int16_t)(sums[unit] > INT32_MAX ? 0 : MIN(sums[unit] >> shift, INT16_MAX));
    }
}

void network_run_portable(const Network *network, const Inputs *inputs, uint32_t count,
                          int32_t *outputs) {
    for (uint32_t i = 0; i < count; i++) {
        int16_t first[NETWORK_FIRST];
        int16_t second[NETWORK_SECOND];
        run_layer(inputs[i].values, NETWORK_INPUTS, network->first, network->first_bias,
                  NETWORK_FIRST, NETWORK_WEIGHT_BITS - NETWORK_UNIT_BITS, first);
        run_layer(first, NETWORK_FIRST, network->second, network->second_bias, NETWORK_SECOND,
                  NETWORK_WEIGHT_BITS, second);
        uint32_t sum = (uint32_t)network->last_bias;
        for (size_t unit = 0; unit < NETWORK_SECOND; unit++) {
            sum += (uint32_t)(second[unit] * network->last[unit]);
        }
        outputs[i] = (int32_t)sum / (1 << NETWORK_UNIT_BITS);
    }
}
