/* The cells of a tile layer or of one of its chunks, in any of Tiled's encodings. */
#ifndef TOOLS_LAYER_DATA_H
#define TOOLS_LAYER_DATA_H

#include "document.h"
#include <stdint.h>

/* There must be exactly `count` cells, and nothing is decompressed beyond them. `layer` gives the
 * encoding. The error is the cause alone. */
bool layer_data_decode(const cJSON *layer, const cJSON *data, uint32_t *gids, size_t count,
                       dk_error *cause);

#endif
