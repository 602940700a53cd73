/* A part of quad.inc.h: operations on a Quad for any CPU. */
#ifndef SAMEBOT_SEARCH_ANNEAL_BAND_QUAD_PORTABLE_INC_H
#define SAMEBOT_SEARCH_ANNEAL_BAND_QUAD_PORTABLE_INC_H

/* All ones in the lanes that are zero. */
VEC_INLINE Quad quad_where_zero(Quad quad) {
    return ((quad | -quad) >> 63) - 1;
}

/* The lanes whose highest bit is set. */
VEC_INLINE QuadMask quad_signs(Quad quad) {
    quad >>= 63;
    return (QuadMask)(quad[0] | quad[1] << 1 | quad[2] << 2 | quad[3] << 3);
}

VEC_INLINE bool quad_any(Quad quad) {
    return (quad[0] | quad[1] | quad[2] | quad[3]) != 0;
}

/* The product of each word's low half and a factor. */
VEC_INLINE Quad quad_times(Quad quad, uint32_t factor) {
    return (Quad){(quad[0] & UINT32_MAX) * factor, (quad[1] & UINT32_MAX) * factor,
                  (quad[2] & UINT32_MAX) * factor, (quad[3] & UINT32_MAX) * factor};
}

/* The set bits of each byte. */
VEC_INLINE Quad quad_count_bytes(Quad quad) {
    quad -= quad >> 1 & UINT64_C(0x5555555555555555);
    quad = (quad & UINT64_C(0x3333333333333333)) + (quad >> 2 & UINT64_C(0x3333333333333333));
    return (quad + (quad >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
}

/* The sum of each word's bytes, of which any two add up to less than 256. */
VEC_INLINE Quad quad_sum_bytes(Quad quad) {
    quad = (quad + (quad >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    quad += quad >> 16;
    return (quad + (quad >> 32)) & UINT16_MAX;
}

/* Copies the lanes of the mask from four words to the first of four others, which may overlap. */
VEC_INLINE void quad_keep(uint64_t *to, const uint64_t *from, QuadMask mask) {
    const uint16_t *lanes = quad_lanes(mask);
    QUAD_AT(to) = (Quad){from[lanes[0]], from[lanes[1]], from[lanes[2]], from[lanes[3]]};
}

/* Takes two neighboring words from each of four records: those at `word`, and after it. */
VEC_INLINE void quad_gather_pair(const uint64_t *const records[QUAD], size_t word, Quad pair[2]) {
    for (size_t i = 0; i < 2; i++) {
        pair[i] = (Quad){records[0][word + i], records[1][word + i], records[2][word + i],
                         records[3][word + i]};
    }
}

/* The low half of each word. */
VEC_INLINE QuadRanks ranks_of(Quad quad) {
    return (QuadRanks){(int32_t)quad[0], (int32_t)quad[1], (int32_t)quad[2], (int32_t)quad[3]};
}

/* Which of four ranks are above the floor. */
VEC_INLINE QuadMask ranks_above(const int32_t *ranks, int32_t floor) {
    const QuadRanks above = *(const QuadRanks *)ranks > floor;
    return (QuadMask)((above[0] & 1) | (above[1] & 2) | (above[2] & 4) | (above[3] & 8));
}

/* Like quad_keep. */
VEC_INLINE void ranks_keep(int32_t *to, const int32_t *from, QuadMask mask) {
    const uint16_t *lanes = quad_lanes(mask);
    *(QuadRanks *)to = (QuadRanks){from[lanes[0]], from[lanes[1]], from[lanes[2]], from[lanes[3]]};
}

#endif
