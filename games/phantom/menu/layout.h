/* Where things are in the cockpit, on a square of 480 units. The director needs these to know what
 * a finger is on, and the view to draw it. Touch is never bent, so each area is generous. */
#ifndef PHANTOM_LAYOUT_H
#define PHANTOM_LAYOUT_H

#include "afterglow/canvas.h"

#define PH_UNITS 480.0F
#define PH_MIDDLE 240.0F

#define PH_MIRROR_BOX ((ag_box){168, 14, 144, 58})
#define PH_PAUSE_BOX ((ag_box){384, 24, 72, 64})
#define PH_GUN_BOX ((ag_box){24, 372, 110, 84})
#define PH_FIRE_BOX ((ag_box){84, 296, 76, 76})
#define PH_ROLL_BOX ((ag_box){90, 224, 64, 64})

#define PH_THROTTLE_STRIP 80.0F /* all that is left of this */
#define PH_GAUGE_TOP 140.0F
#define PH_GAUGE_HEIGHT 190.0F

#define PH_STICK_TRAVEL 90.0F
#define PH_STICK_DEAD_ZONE 6.0F
/* A stick's first movement counts for this share, so that aiming is fine and breaking still hard.
 */
#define PH_STICK_SOFTNESS 0.3F

#endif
