/* The kernels for 128-bit vectors. */
#include "kernels.h"

#ifdef AG_VECTOR_NAME
#define KERNELS ag_kernels_vector
#define KERNELS_NAME AG_VECTOR_NAME
#define WORD_PIXELS 8
#include "kernels_body.h"
#endif
