/* How a picture is cut into bands. The benchmark's model cuts it the same way. */
#ifndef FIRMWARE_BANDS_H
#define FIRMWARE_BANDS_H

#include "afterglow/maths.h"

/* One transfer takes at most 32 KB, which is 34 of the widest rows. */
enum { FW_BANDS = 3, FW_BAND_ROWS = 34 };

/* Where the band that begins at `top` ends, in a picture of an even height. The first three are
 * short, and grow, because the wire is waiting for them. The rest are full. */
static inline int fw_band_bottom(int top, int height_px) {
    int lead_rows = ag_mini(FW_BAND_ROWS + (height_px - 1) % FW_BAND_ROWS + 1, height_px);
    const int bottoms[] = {lead_rows * 7 / 64 * 2, lead_rows * 17 / 64 * 2, lead_rows};
    for (int i = 0; i < AG_COUNT(bottoms); i++) {
        if (top < bottoms[i]) {
            return bottoms[i];
        }
    }
    return top + FW_BAND_ROWS;
}

#endif
