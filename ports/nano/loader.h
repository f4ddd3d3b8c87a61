/* The board's side of sewer/content/loading.h. */
#ifndef NANO_LOADER_H
#define NANO_LOADER_H

#include "sewer/content/loading.h"
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t number, bytes[SW_LOAD_PAGE_BYTES], sum;
} loader_page;

void loader_init(void);
/* Call it on every tick. */
bool loader_is_called(void);
/* Returns when the computer has finished, or has gone quiet. */
void loader_serve(loader_page *room);

#endif
