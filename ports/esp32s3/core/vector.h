/* Span kernels on the ESP32-S3's vector unit (PIE), used only once they have proved right. */
#ifndef FIRMWARE_VECTOR_H
#define FIRMWARE_VECTOR_H

#include "afterglow/paint.h"

/* spans.S. It fills, or adds light to, one pixel or more. It rewrites, unchanged, the other pixels
 * of the aligned 16 bytes at each end. */
void fw_vector_span(ag_colour *out, int count, ag_colour ink, bool adds);

/* Compares the vector kernels with the plain ones. `kernels` becomes the plain set, with the vector
 * ones in it if they agreed. */
bool fw_vector_adopt(ag_kernels *kernels);

#endif
