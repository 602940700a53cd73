/* Packed boards. */
#ifndef SAMEBOT_KERNELS_KERNEL_H
#define SAMEBOT_KERNELS_KERNEL_H

#include "field.h"

/* The instruction set that a kernel runs on. All give identical results. */
typedef enum { BACKEND_PORTABLE, BACKEND_AVX2 } Backend;

/* The fastest that this CPU has. */
Backend kernel_best_backend(void);

#endif
