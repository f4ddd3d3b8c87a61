#include "looks.h"

const ph_palette ph_palettes[PH_PALETTES] = {
    {"AMBER", AG_RGB(255, 184, 48), AG_RGB(88, 112, 127), AG_RGB(72, 176, 224),
     AG_RGB(208, 190, 176)},
    {"NEON", AG_RGB(72, 255, 216), AG_RGB(104, 72, 127), AG_RGB(224, 64, 216),
     AG_RGB(160, 176, 255)},
};

const ag_colour ph_trail_colours[PH_TRAIL_COLOURS] = {
    AG_RGB(80, 220, 255), AG_RGB(112, 255, 112), AG_RGB(255, 240, 88),  AG_RGB(255, 144, 56),
    AG_RGB(255, 80, 88),  AG_RGB(255, 112, 224), AG_RGB(168, 136, 255), AG_RGB(240, 248, 255),
};
