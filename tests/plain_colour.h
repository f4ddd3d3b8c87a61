/* Colour arithmetic a channel at a time, to compare the engine's with. */
#ifndef TESTS_PLAIN_COLOUR_H
#define TESTS_PLAIN_COLOUR_H

#include "afterglow/colour.h"
#include "afterglow/maths.h"

static inline ag_colour plain_add(ag_colour a, ag_colour b) {
    int green = ag_mini(ag_green(a) + ag_green(b), 63);
    return AG_565(ag_mini(ag_red(a) + ag_red(b), 31), green, ag_mini(ag_blue(a) + ag_blue(b), 31));
}

static inline ag_colour plain_scale(ag_colour c, int times, int plus, int over) {
    int green = (ag_green(c) * times + plus) / over;
    return AG_565((ag_red(c) * times + plus) / over, green, (ag_blue(c) * times + plus) / over);
}

static inline ag_colour plain_darken(ag_colour c, int intensity) {
    return plain_scale(c, 255 - intensity, 127, 255);
}

#endif
