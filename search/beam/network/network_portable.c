#include <stddef.h>

#include "base/numbers.h"
#include "search/beam/network/network.h"

enum { UNITS_AT_ONCE = 4 }; /* which share each load of the inputs */

static void make_rows(const int16_t *pairs, size_t input_count, size_t unit_count, int16_t *rows) {
    for (size_t unit = 0; unit < unit_count; unit++) {
        for (size_t input = 0; input < input_count; input++) {
            *rows++ = pairs[(input / 2 * unit_count + unit) * 2 + input % 2];
        }
    }
}

void network_make_rows(const Network *network, NetworkRows *rows) {
    make_rows(network->first, NETWORK_INPUTS, NETWORK_FIRST, rows->first);
    make_rows(network->second, NETWORK_FIRST, NETWORK_SECOND, rows->second);
}

static inline __attribute__((always_inline)) void
run_layer(const int16_t *inputs, size_t input_count, const int16_t *rows, const int32_t *biases,
          size_t unit_count, int shift, int16_t *units) {
    inputs = __builtin_assume_aligned(inputs, 16);
    for (size_t unit = 0; unit < unit_count; unit += UNITS_AT_ONCE) {
        const int16_t *row = __builtin_assume_aligned(rows + unit * input_count, 16);
        uint32_t sums[UNITS_AT_ONCE] = {0};
        for (size_t input = 0; input < input_count; input++) {
#pragma GCC unroll 4
            for (size_t i = 0; i < UNITS_AT_ONCE; i++) {
                sums[i] += (uint32_t)(inputs[input] * row[i * input_count + input]);
            }
        }
#pragma GCC unroll 4
        for (size_t i = 0; i < UNITS_AT_ONCE; i++) {
            const int32_t sum = (int32_t)(sums[i] + (uint32_t)biases[unit + i]);
            const int32_t level = MAX(sum, 0) >> shift;
            units[unit + i] = (int16_t)MIN(level, INT16_MAX);
        }
    }
}

void network_run_portable(const Network *network, const NetworkRows *rows, const Inputs *inputs,
                          uint32_t count, int32_t *outputs) {
    for (uint32_t i = 0; i < count; i++) {
        _Alignas(16) int16_t first[NETWORK_FIRST];
        int16_t second[NETWORK_SECOND];
        run_layer(inputs[i].values, NETWORK_INPUTS, rows->first, network->first_bias, NETWORK_FIRST,
                  NETWORK_WEIGHT_BITS - NETWORK_UNIT_BITS, first);
        run_layer(first, NETWORK_FIRST, rows->second, network->second_bias, NETWORK_SECOND,
                  NETWORK_WEIGHT_BITS, second);
        uint32_t sum = (uint32_t)network->last_bias;
        for (size_t unit = 0; unit < NETWORK_SECOND; unit++) {
            sum += (uint32_t)(second[unit] * network->last[unit]);
        }
        outputs[i] = (int32_t)sum / (1 << NETWORK_UNIT_BITS);
    }
}
