#include "search/beam/network/network.h"
#include "search/beam/packed/kernel.h"

#if KERNEL_HAS_AVX2
#define LANE_BITS 16
#define VEC_SIMD
#include <string.h>

#include "search/simd/vec.inc.h"

enum { UNITS_A_VEC = 8, WEIGHTS_A_VEC = 16 };

VEC_INLINE void run_layer(const int16_t *inputs, size_t input_count, const int16_t *weights,
                          const int32_t *biases, size_t unit_count, int shift, int16_t *units) {
    const size_t vecs = unit_count / UNITS_A_VEC;
    Vec sums[NETWORK_FIRST / UNITS_A_VEC];
    UNROLLED for (size_t v = 0; v < vecs; v++) {
        sums[v] = vec_load(biases + v * UNITS_A_VEC);
    }
    _Pragma("GCC unroll 2") for (size_t input = 0; input < input_count; input += 2) {
        int32_t pair;
        memcpy(&pair, inputs + input, sizeof pair);
        const Vec both = _mm256_set1_epi32(pair);
        UNROLLED for (size_t v = 0; v < vecs; v++) {
            const Vec row = vec_load(weights + input * unit_count + v * WEIGHTS_A_VEC);
            sums[v] = _mm256_add_epi32(sums[v], _mm256_madd_epi16(both, row));
        }
    }
    UNROLLED for (size_t v = 0; v < vecs; v += 2) {
        const Vec packed = _mm256_packs_epi32(_mm256_srai_epi32(sums[v], shift),
                                              _mm256_srai_epi32(sums[v + 1], shift));
        const Vec in_order = _mm256_permute4x64_epi64(packed, 0xD8);
        vec_store(units + v * UNITS_A_VEC, _mm256_max_epi16(in_order, vec_fill(0)));
    }
}

/* Layer by layer over the batch, so that one position's latency hides behind the next. */
VEC_TARGET void network_run_simd(const Network *network, const Inputs *inputs, uint32_t count,
                                 int32_t *outputs) {
    _Alignas(32) int16_t first[KERNEL_BATCH][NETWORK_FIRST];
    for (uint32_t i = 0; i < count; i++) {
        run_layer(inputs[i].values, NETWORK_INPUTS, network->first, network->first_bias,
                  NETWORK_FIRST, NETWORK_WEIGHT_BITS - NETWORK_UNIT_BITS, first[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        _Alignas(32) int16_t second[NETWORK_SECOND];
        run_layer(first[i], NETWORK_FIRST, network->second, network->second_bias, NETWORK_SECOND,
                  NETWORK_WEIGHT_BITS, second);
        const Vec terms = _mm256_madd_epi16(vec_load(second), vec_load(network->last));
        __m128i sum =
            _mm_add_epi32(_mm256_castsi256_si128(terms), _mm256_extracti128_si256(terms, 1));
        sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0x4E));
        sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0xB1));
        sum = _mm_add_epi32(sum, _mm_cvtsi32_si128(network->last_bias));
        outputs[i] = _mm_cvtsi128_si32(sum) / (1 << NETWORK_UNIT_BITS);
    }
}
#endif
