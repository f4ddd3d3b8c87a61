#include "sewer.h"
const uint8_t *const sw_routes[SW_MAX_LEVELS] = {0};
