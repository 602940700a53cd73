/* A part of vec.inc.h: operations on a Vec in NEON. vec_portable.inc.h says what each does. */
#ifndef SAMEBOT_SEARCH_SIMD_VEC_NEON_INC_H
#define SAMEBOT_SEARCH_SIMD_VEC_NEON_INC_H

#include <arm_neon.h>

#include "search/simd/vec_lanes.inc.h"

VEC_INLINE Vec vec_where_zero(Vec v) {
    return (Vec)((Lanes)v == 0);
}

VEC_INLINE Vec vec_from_right(Vec v, Vec next) {
    return (Vec)vextq_u8((uint8x16_t)v, (uint8x16_t)next, LANE_BITS / 8);
}

VEC_INLINE Vec vec_from_left(Vec v, Vec before) {
    return (Vec)vextq_u8((uint8x16_t)before, (uint8x16_t)v, 16 - LANE_BITS / 8);
}

VEC_INLINE Vec vec_hash_step(Vec sum, Vec words, Vec keys) {
    const uint64x2_t keyed = (uint64x2_t)vaddq_u32((uint32x4_t)words, (uint32x4_t)keys);
    return (Vec)vmlal_u32((uint64x2_t)sum, vmovn_u64(keyed), vshrn_n_u64(keyed, 32));
}

VEC_INLINE bool vec_any(Vec v) {
    return ((Vec)vpmaxq_u32((uint32x4_t)v, (uint32x4_t)v))[0] != 0;
}

VEC_INLINE uint32_t word_count(uint64_t word) {
    return vaddv_u8(vcnt_u8(vcreate_u8(word)));
}

VEC_INLINE uint32_t vec_count(const uint64_t *first, const uint64_t *second) {
    const uint8x16_t bytes = vcntq_u8((uint8x16_t)vec_load(first));
    return vaddlvq_u8(second != NULL ? vaddq_u8(bytes, vcntq_u8((uint8x16_t)vec_load(second)))
                                     : bytes);
}

#endif
