/* The kernel for low bands, on CPUs where gravity is a pext and a pdep. */
#include "search/anneal/band/band.h"

#if KERNEL_HAS_AVX2
#define LANE_BITS 64
#define VEC_TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#include "search/simd/vec_avx2.h"

#include "search/anneal/band/low.h"

/* falls.h says what these do. */
typedef struct {
    Bits blocks, cells;
} Gravity;

/* It closes the gaps as it meets them: asking closing.h first makes annealing 2% to 6% slower. */
VEC_INLINE Gravity gravity_of(Bits blocks, Closing closing) {
    Bits cells = 0;
    UNROLLED for (uint32_t x = BITS_COLUMNS; x-- > 0;) {
        const uint64_t column = _bzhi_u64(UINT64_MAX, word_count(bits_column(blocks, x)));
        cells = column | (closing_shifts(closing, column != 0, true) ? cells : bits_right(cells));
    }
    return (Gravity){blocks, cells};
}

VEC_INLINE Bits gravity_to_cells(const Gravity *gravity, Bits blocks) {
    return _pdep_u64(_pext_u64(blocks, gravity->blocks), gravity->cells);
}

VEC_INLINE Bits gravity_to_blocks(const Gravity *gravity, Bits cells) {
    return _pdep_u64(_pext_u64(cells, gravity->cells), gravity->blocks);
}

#include "search/anneal/band/search.h"

BandSolve *const band_low_bmi2 = search_solve;
#endif
