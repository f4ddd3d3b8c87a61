/* The plain kernels, and the choice among all of them. */
#include "kernels.h"

#define KERNELS ag_kernels_plain
#define KERNELS_NAME "plain"
#define WORD_PIXELS 2
#include "kernels_body.h"

const ag_kernels *ag_kernels_at(int index) {
#ifdef AG_HAS_AVX2_KERNELS
    if (index == 2 && __builtin_cpu_supports("avx2")) {
        return &ag_kernels_avx2;
    }
#endif
#ifdef AG_VECTOR_NAME
    if (index == 1) {
        return &ag_kernels_vector;
    }
#endif
    return index == 0 ? &ag_kernels_plain : NULL;
}

const ag_kernels *ag_kernels_best(void) {
    int best = 0;
    while (ag_kernels_at(best + 1)) {
        best++;
    }
    return ag_kernels_at(best);
}
