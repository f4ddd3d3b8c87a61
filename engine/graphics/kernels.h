/* Which sets of kernels this target has. */
#ifndef AFTERGLOW_KERNELS_H
#define AFTERGLOW_KERNELS_H

#include "afterglow/paint.h"

#if defined(__SSE2__)
#define AG_VECTOR_NAME "sse2"
#elif defined(__ARM_NEON)
#define AG_VECTOR_NAME "neon"
#elif defined(__wasm_simd128__)
#define AG_VECTOR_NAME "wasm-simd"
#endif

#if defined(__x86_64__)
#define AG_HAS_AVX2_KERNELS
#endif

extern const ag_kernels ag_kernels_plain, ag_kernels_vector, ag_kernels_avx2;

#endif
