/* A part of quad.inc.h: operations on a Quad in AVX2. quad_portable.inc.h says what each does. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_QUAD_AVX2_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_QUAD_AVX2_INC_H

VEC_INLINE Quad quad_where_zero(Quad quad) {
    return (Quad)(quad == 0);
}

VEC_INLINE QuadMask quad_signs(Quad quad) {
    return (QuadMask)_mm256_movemask_pd((__m256d)quad);
}

VEC_INLINE bool quad_any(Quad quad) {
    return vec_any((Vec)quad);
}

VEC_INLINE Quad quad_times(Quad quad, uint32_t factor) {
    return (Quad)_mm256_mul_epu32((Vec)quad, _mm256_set1_epi32((int32_t)factor));
}

VEC_INLINE Quad quad_count_bytes(Quad quad) {
    const uint64_t nibbles = UINT64_C(0x0F0F0F0F0F0F0F0F);
    const Vec ones =
        _mm256_broadcastsi128_si256(_mm_set_epi64x(0x0403030203020201, 0x0302020102010100));
    return (Quad)_mm256_shuffle_epi8(ones, (Vec)(quad & nibbles)) +
           (Quad)_mm256_shuffle_epi8(ones, (Vec)(quad >> 4 & nibbles));
}

VEC_INLINE Quad quad_sum_bytes(Quad quad) {
    return (Quad)_mm256_sad_epu8((Vec)quad, _mm256_setzero_si256());
}

#define QUAD_HALVES(lane) 2 * (lane), 2 * (lane) + 1
#define QUAD_AS_HALVES(a, b, c, d)                                                                 \
    { QUAD_HALVES(a), QUAD_HALVES(b), QUAD_HALVES(c), QUAD_HALVES(d) }

VEC_INLINE void quad_keep(uint64_t *to, const uint64_t *from, QuadMask mask) {
    _Alignas(32) static const uint32_t halves[][2 * QUAD] = QUAD_LANES(QUAD_AS_HALVES);
    QUAD_AT(to) = (Quad)_mm256_permutevar8x32_epi32(vec_load(from), vec_load(halves[mask]));
}

VEC_INLINE void quad_gather_pair(const uint64_t *const records[QUAD], size_t word, Quad pair[2]) {
    Vec two[2];
    UNROLLED for (size_t i = 0; i < 2; i++) {
        two[i] = _mm256_set_m128i(_mm_loadu_si128((const void *)(records[i + 2] + word)),
                                  _mm_loadu_si128((const void *)(records[i] + word)));
    }
    pair[0] = (Quad)_mm256_unpacklo_epi64(two[0], two[1]);
    pair[1] = (Quad)_mm256_unpackhi_epi64(two[0], two[1]);
}

VEC_INLINE QuadRanks ranks_of(Quad quad) {
    const __m256 halves = (__m256)quad;
    return (QuadRanks)_mm_shuffle_ps(_mm256_castps256_ps128(halves),
                                     _mm256_extractf128_ps(halves, 1), 0x88);
}

VEC_INLINE QuadMask ranks_above(const int32_t *ranks, int32_t floor) {
    return (QuadMask)_mm_movemask_ps((__m128)(*(const QuadRanks *)ranks > floor));
}

VEC_INLINE void ranks_keep(int32_t *to, const int32_t *from, QuadMask mask) {
    const __m128 ranks = (__m128)(*(const QuadRanks *)from);
    const __m128i lanes = _mm_cvtepu16_epi32(_mm_loadl_epi64((const void *)quad_lanes(mask)));
    *(QuadRanks *)to = (QuadRanks)_mm_permutevar_ps(ranks, lanes);
}

#endif
