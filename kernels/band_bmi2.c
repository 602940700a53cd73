/* The band kernel for CPUs on which gravity is a pext and a pdep. */
#include "kernels/band.h"

#if KERNEL_HAS_AVX2
#define LANE_BITS 64
#define VEC_TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#include "kernels/vec_avx2.h"

/* band_portable.c says what these do. */
typedef struct {
    uint64_t blocks, cells;
} Gravity;

VEC_INLINE Gravity gravity_of(uint64_t blocks, bool closes) {
    const uint64_t first = _bzhi_u64(UINT64_MAX, word_count(blocks & 0xFFFF));
    const uint64_t second = _bzhi_u64(UINT64_MAX, word_count(blocks & 0xFFFF0000));
    const uint64_t third = _bzhi_u64(UINT64_MAX, word_count(blocks >> 32));
    const uint64_t rest = second | third << (closes && second == 0 ? 0 : 16);
    return (Gravity){blocks, first | rest << (closes && first == 0 ? 0 : 16)};
}

VEC_INLINE uint64_t gravity_to_cells(const Gravity *gravity, uint64_t blocks) {
    return _pdep_u64(_pext_u64(blocks, gravity->blocks), gravity->cells);
}

VEC_INLINE uint64_t gravity_to_blocks(const Gravity *gravity, uint64_t cells) {
    return _pdep_u64(_pext_u64(cells, gravity->cells), gravity->blocks);
}

#include "kernels/band_search.h"

const BandKernel band_bmi2_kernel = {search_solve};
#endif

const BandKernel *band_kernel(Backend backend) {
#if KERNEL_HAS_AVX2
    /* AMD's CPUs before Zen 3 have pext and pdep, but take hundreds of cycles over them. */
    if (backend == BACKEND_AVX2 && __builtin_cpu_supports("bmi2") &&
        !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h")) {
        return &band_bmi2_kernel;
    }
#endif
    (void)backend;
    return &band_portable_kernel;
}
