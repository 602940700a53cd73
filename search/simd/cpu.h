/* Which instructions the kernels can be built with, and which this CPU has. */
#ifndef SAMEBOT_SEARCH_SIMD_CPU_H
#define SAMEBOT_SEARCH_SIMD_CPU_H

#include <stdbool.h>

#ifdef __x86_64__
#define KERNEL_HAS_AVX2 1
#else
#define KERNEL_HAS_AVX2 0
#endif

#if defined(__aarch64__) && defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)
#define KERNEL_HAS_NEON 1
#define KERNEL_SIMD_NAME "neon"
#else
#define KERNEL_HAS_NEON 0
#define KERNEL_SIMD_NAME "avx2"
#endif

#define KERNEL_HAS_SIMD (KERNEL_HAS_AVX2 || KERNEL_HAS_NEON)

/* The instruction set that a kernel runs on. */
typedef enum { BACKEND_PORTABLE, BACKEND_SIMD } Backend;

/* These two ask the CPU, which is slow in a virtual machine. */
Backend kernel_best_backend(void);

/* AMD's CPUs before Zen 3 have pext and pdep, but take hundreds of cycles over them. */
bool kernel_has_fast_pext(void);

#endif
