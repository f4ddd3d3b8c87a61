/* The kernels for 256-bit vectors. Only this file is compiled with -mavx2. */
#include "kernels.h"

#ifdef AG_HAS_AVX2_KERNELS
#include <immintrin.h>
#define KERNELS ag_kernels_avx2
#define KERNELS_NAME "avx2"
#define WORD_PIXELS 16
#include "kernels_body.h"
#endif
