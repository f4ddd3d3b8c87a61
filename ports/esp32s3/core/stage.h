/* The running program's memory. There are two static blocks, and nothing is allocated.
 *
 * Internal RAM holds what is written at scattered addresses: the bands, the display list and the
 * state. PSRAM holds the art, which is written seldom and in order. */
#ifndef FIRMWARE_STAGE_H
#define FIRMWARE_STAGE_H

#include "afterglow/game.h"
#include "display.h"

/* With the rest of fw_console, the first makes 160 KB. */
enum { FW_INTERNAL_BYTES = (160 << 10) - 1536, FW_EXTERNAL_BYTES = 3 << 20 };

/* Fill in the pools. */
typedef struct {
    ag_pool internal, external;
    const ag_game *game; /* NULL for a list alone */
    int size_px;
    void *state, *art;
    ag_list list;
} fw_stage;

typedef enum { FW_STAGED, FW_TOO_LARGE, FW_STALLED } fw_staging;

/* The largest that fits the panel, or 0. */
int fw_size_on(const fw_board *board, const ag_game *game);
/* With a zeroed state, at that size. */
fw_staging fw_stage_game(fw_stage *stage, fw_display *display, const ag_game *game);
fw_staging fw_stage_list(fw_stage *stage, fw_display *display, const ag_list_desc *desc);
/* Internal RAM while it lasts. NULL if neither block has room. */
void *fw_stage_take(fw_stage *stage, size_t bytes);

#endif
