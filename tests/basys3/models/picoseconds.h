/* Simulated time. */
#ifndef BASYS3_MODELS_PICOSECONDS_H
#define BASYS3_MODELS_PICOSECONDS_H

#include <stdint.h>

typedef int64_t picoseconds;

#define NS ((picoseconds)1000)
#define US (1000 * NS)
#define MS (1000 * US)
#define SECOND (1000 * MS)

#endif
