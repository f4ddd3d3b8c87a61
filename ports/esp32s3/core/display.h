/* Takes a display list to the panel through three band buffers.
 *
 * While one band is on the wire and the next is queued behind it, the third is painted, half by
 * each core. A frame's last bands are still leaving while the next frame is updated and submitted,
 * and the other core does submit's chores. The picture is centred, on black. */
#ifndef FIRMWARE_DISPLAY_H
#define FIRMWARE_DISPLAY_H

#include "afterglow/digest.h"
#include "bands.h"
#include "board.h"
#include "chores.h"

/* What to find out while painting. It starts zeroed but for the first two. */
typedef struct {
    bool timed, hashed;
    uint32_t cycles[AG_STAGE_COUNT]; /* of both cores together */
    uint32_t chore_cycles;           /* likewise */
    uint32_t waited_us;              /* for the wire */
    ag_digest digest;
} fw_findings;

typedef struct {
    const fw_board *board;
    const ag_kernels *kernels;
    drv_panel panel;
    int mhz;
    int brightness; /* as last sent */

    ag_rect window;

    ag_colour *bands[FW_BANDS];
    uint32_t free_after[FW_BANDS]; /* transfers */
    int next_band;

    uint32_t spoilt_before; /* the last picture */

    const ag_list *list;
    ag_band offered; /* to the other core */
    uint32_t on_offer;
    fw_findings helpers_findings;
    fw_chores chores;
    uint32_t chore_cycles;
} fw_display;

/* Those that return a bool are false if the bus stalled, and may be called again. */

/* Starts or restarts the panel, dark. Arrange a picture next. */
bool fw_display_start(fw_display *display, int mhz);
/* Takes the bands from the start of `memory`, which DMA can read, and clears the panel.
 * Only after fw_display_rest may the memory of the last arrangement be used for anything else. */
bool fw_display_arrange(fw_display *display, const ag_list_desc *desc, ag_pool *memory);
/* For a list's `put_off`. Show the list next. */
bool fw_display_put_off(void *display, ag_chore *chore, int ready_rows);
/* Returns once the last band is queued. The list and its art may then change. */
bool fw_display_show(fw_display *display, const ag_list *list, fw_findings *findings);
bool fw_display_brighten(fw_display *display, int level);
/* Waits until all has been sent. */
bool fw_display_rest(fw_display *display);
/* Rests, and says whether the last picture arrived unspoilt. */
bool fw_display_is_whole(fw_display *display);
/* How many ticks the wire needs for a picture, so that pictures can come at a steady rate. */
int fw_display_ticks_per_picture(const fw_display *display);

/* For the other core, in this order. The first is false if no half of a band was on offer. */
bool fw_display_help(fw_display *display);
void fw_display_help_submit(fw_display *display);

#endif
