/* The colour of each pixel of the card's stripes and of the cube's faces. */
#include "view.h"

/* From white to black, in order of brightness. */
static ag_colour bar(int index) {
    return AG_565(index & 2 ? 0 : 31, index & 4 ? 0 : 63, index & 1 ? 0 : 31);
}

/* Round the colour wheel in 6 * 64 steps. */
static ag_colour hue(int step) {
    int channels[3];
    for (int i = 0; i < 3; i++) {
        channels[i] = ag_clampi(ag_absi((step + 256 * i) % 384 - 192) - 64, 0, 63);
    }
    return AG_565(channels[0] / 2, channels[1], channels[2] / 2);
}

/* Lines of 1, 2, 3 and 4 pixels, then coloured ones. Level lines are drawn over the ends. */
static ag_colour grating(int index, int x) {
    static const struct {
        int width_px;
        ag_colour inks[2];
    } gratings[] = {
        {1, {AG_BLACK, AG_BLACK}},
        {1, {AG_WHITE, AG_BLACK}},
        {2, {AG_WHITE, AG_BLACK}},
        {3, {AG_WHITE, AG_BLACK}},
        {4, {AG_WHITE, AG_BLACK}},
        {2, {AG_565(31, 0, 0), AG_565(0, 63, 31)}},
        {1, {AG_565(31, 63, 0), AG_565(0, 0, 31)}},
        {1, {AG_BLACK, AG_BLACK}},
    };
    return gratings[index].inks[x / gratings[index].width_px % 2];
}

ag_colour tc_stripe_colour(tc_stripe stripe, int x, int zoom) {
    int width_px = TC_WIDTH * zoom;
    int column = x / (TC_BAR_WIDTH * zoom);
    int level = x * 64 / width_px;
    switch (stripe) {
    case TC_CASTELLATIONS:
        return (x / zoom + 15) / 30 % 2 ? AG_WHITE : AG_BLACK;
    case TC_BARS:
        return bar(column);
    case TC_REVERSED_BARS:
        return bar(7 - column);
    case TC_RED_RAMP:
        return AG_565(level / 2, 0, 0);
    case TC_GREEN_RAMP:
        return AG_565(0, level, 0);
    case TC_BLUE_RAMP:
        return AG_565(0, 0, level / 2);
    case TC_GREY_RAMP:
        return AG_565(level / 2, level, level / 2);
    case TC_GRATINGS:
        return grating(column, x);
    default:
        return hue(x * 384 / width_px);
    }
}

#define NIGHT AG_RGB(24, 16, 72)
#define GOLD AG_RGB(255, 208, 48)
#define PINK AG_RGB(255, 56, 136)
#define AQUA AG_RGB(48, 224, 232)
#define CREAM AG_RGB(255, 244, 216)

/* The faces take x and y in half texels from the middle: odd numbers from -31 to 31. */
static ag_colour sunset(int x, int y) {
    if (y > 10) {
        bool on_grid = y == 11 || y == 15 || y == 23 || (ag_absi(x) * 16 / (y - 2) + 3) % 20 < 5;
        return on_grid ? AQUA : NIGHT;
    }
    bool in_sun = x * x + (y + 3) * (y + 3) < 400 && y != 1 && y != 7;
    return in_sun ? ag_blend(GOLD, PINK, ag_clampi(y + 19, 0, 32))
                  : ag_blend(NIGHT, AG_RGB(144, 32, 160), (y + 31) * 3 / 4);
}

static ag_colour chequers(int x, int y) {
    return ((x + 28) / 14 + (y + 28) / 14) % 2 ? AG_RGB(232, 40, 48) : CREAM;
}

static ag_colour target(int x, int y) {
    static const ag_colour rings[] = {PINK, CREAM, AG_RGB(255, 128, 24), CREAM, AQUA, NIGHT};
    return rings[ag_mini(ag_to_int(ag_sqrt((float)(x * x + y * y)) / 5.3F), AG_COUNT(rings) - 1)];
}

static ag_colour robot(int x, int y) {
    /* From the middle outward, since both halves are alike. */
    static const char half[][8] = {"       ", "o      ", "#      ", "####   ", "#####  ",
                                   "#..##o ", "#.o##o ", "#####  ", ".#.##  ", "####   ",
                                   "#      ", "####o  ", "###    ", "       "};
    char mark = half[(y + 27) / 4][ag_absi(x) / 4];
    ag_colour ground = mark == '.' ? AG_BLACK : AG_RGB(16, 72, 56);
    return mark == '#' ? AG_RGB(128, 255, 96) : mark == 'o' ? GOLD : ground;
}

static ag_colour bricks(int x, int y) {
    int course = (y + 27) / 14;
    int along = x + 27 + course % 2 * 14;
    if ((y + 27) % 14 == 12 || along % 28 == 26) {
        return NIGHT;
    }
    ag_colour brick = hue(course * 72 + along / 28 * 20);
    return (y + 27) % 14 == 0 ? ag_blend(brick, AG_WHITE, 20) : brick;
}

static ag_colour gem(int x, int y) {
    int reach = ag_absi(x) + ag_absi(y);
    if (reach > 24) {
        return reach / 8 % 2 ? AG_RGB(40, 72, 232) : NIGHT;
    }
    return reach <= 10 ? CREAM : ag_blend(PINK, GOLD, (x < 0) * 12 + (y < 0) * 20);
}

ag_colour tc_face_colour(int face, int x, int y) {
    static ag_colour (*const faces[TC_FACES])(int, int) = {sunset, robot,    target,
                                                           bricks, chequers, gem};
    x = 2 * x + 1 - TC_TEXTURE_PX;
    y = 2 * y + 1 - TC_TEXTURE_PX;
    /* A dark rim and a light one part the cube from any colour behind it. */
    int from_edge = (TC_TEXTURE_PX - ag_maxi(ag_absi(x), ag_absi(y))) / 2;
    return from_edge == 0 ? AG_BLACK : from_edge == 1 ? AG_WHITE : faces[face](x, y);
}
