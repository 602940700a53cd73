#include "search/beam/network/network.h"
#include "search/beam/packed/kernel.h"

#if KERNEL_HAS_NEON
#define LANE_BITS 16
#define VEC_SIMD
#include "search/simd/vec.inc.h"

enum { UNITS_A_PASS = 16, SUMS = UNITS_A_PASS / 2, WEIGHTS_A_VEC = 8 };

/* Each sum holds two units, their even and odd inputs apart until the end. */
VEC_INLINE void run_units(const int16_t *inputs, size_t input_count, const int16_t *weights,
                          size_t unit_count, int32x4_t sums[SUMS]) {
    UNROLLED for (size_t v = 0; v < SUMS; v++) {
        sums[v] = vdupq_n_s32(0);
    }
    _Pragma("GCC unroll 4") for (size_t input = 0; input < input_count; input += 2) {
        int32_t pair;
        memcpy(&pair, inputs + input, sizeof pair);
        const int16x8_t both = vreinterpretq_s16_s32(vdupq_n_s32(pair));
        UNROLLED for (size_t v = 0; v < SUMS; v += 2) {
            const int16x8_t row = vld1q_s16(weights + input * unit_count + v / 2 * WEIGHTS_A_VEC);
            sums[v] = vmlal_s16(sums[v], vget_low_s16(row), vget_low_s16(both));
            sums[v + 1] = vmlal_high_s16(sums[v + 1], row, both);
        }
    }
}

VEC_INLINE void run_layer(const int16_t *inputs, size_t input_count, const int16_t *weights,
                          const int32_t *biases, size_t unit_count, int shift, int16_t *units) {
    for (size_t unit = 0; unit < unit_count; unit += UNITS_A_PASS) {
        int32x4_t sums[SUMS];
        run_units(inputs, input_count, weights + 2 * unit, unit_count, sums);
        UNROLLED for (size_t v = 0; v < SUMS; v += 2) {
            const int32x4_t sum =
                vaddq_s32(vpaddq_s32(sums[v], sums[v + 1]), vld1q_s32(biases + unit + 2 * v));
            const int16x4_t level = vqmovn_s32(vshlq_s32(sum, vdupq_n_s32(-shift)));
            vst1_s16(units + unit + 2 * v, vmax_s16(level, vdup_n_s16(0)));
        }
    }
}

void network_run_simd(const Network *network, const Inputs *inputs, uint32_t count,
                      int32_t *outputs) {
    for (uint32_t i = 0; i < count; i++) {
        int16_t first[NETWORK_FIRST];
        int16_t second[NETWORK_SECOND];
        run_layer(inputs[i].values, NETWORK_INPUTS, network->first, network->first_bias,
                  NETWORK_FIRST, NETWORK_WEIGHT_BITS - NETWORK_UNIT_BITS, first);
        run_layer(first, NETWORK_FIRST, network->second, network->second_bias, NETWORK_SECOND,
                  NETWORK_WEIGHT_BITS, second);
        int32x4_t sum = vsetq_lane_s32(network->last_bias, vdupq_n_s32(0), 0);
        UNROLLED for (size_t unit = 0; unit < NETWORK_SECOND; unit += 4) {
            sum = vmlal_s16(sum, vld1_s16(second + unit), vld1_s16(network->last + unit));
        }
        outputs[i] = vaddvq_s32(sum) / (1 << NETWORK_UNIT_BITS);
    }
}
#endif
