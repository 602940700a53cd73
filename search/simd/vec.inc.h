/* The vector type Vec and its operations, for the kernels of the beam and of the band.
 *
 * A header named *.inc.h is a template: it is compiled anew in each file that instantiates it. Such
 * a file defines the template's parameters and then includes one template, which includes all that
 * it needs. This one has the parameters that all of them share:
 *
 *   LANE_BITS   16, 32 or 64. A lane holds a column, and its bit 0 is the floor.
 *   VEC_SIMD    If it is defined, the code is for AVX2 or NEON. Otherwise it is for any CPU.
 *   VEC_BMI2    If it is defined too, code for AVX2 may also use pext and pdep.
 *
 * The files that instantiate templates are those in search/beam/kernels/, the network_*.c in
 * search/beam/network/, and those in search/anneal/band/ but band.c. */
#ifndef SAMEBOT_SEARCH_SIMD_VEC_INC_H
#define SAMEBOT_SEARCH_SIMD_VEC_INC_H

#include "search/simd/cpu.h"

#ifndef LANE_BITS
#error "define LANE_BITS before including a template"
#endif

/* A function of a template is VEC_INLINE or VEC_APART. The second kind is compiled only once, which
 * keeps the build short. */
#define VEC_INLINE static inline __attribute__((always_inline)) VEC_TARGET
#define VEC_APART static __attribute__((noinline)) VEC_TARGET

/* Only for loops whose length is a constant. Any other would be copied eight times over. */
#define UNROLLED _Pragma("GCC unroll 8")

#if defined VEC_SIMD && KERNEL_HAS_AVX2
#include "search/simd/vec_avx2.inc.h"
#elif defined VEC_SIMD
#include "search/simd/vec_neon.inc.h"
#else
#include "search/simd/vec_portable.inc.h"
#endif

#endif
