/* The board's side of sewer/content/loading.h. */
#ifndef NANO_LOADER_H
#define NANO_LOADER_H

#include <stdbool.h>

void loader_init(void);
/* Call it on every tick. */
bool loader_is_called(void);
/* Returns when the computer has finished, or has gone quiet. */
void loader_serve(void);

#endif
