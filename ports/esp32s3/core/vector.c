#include "vector.h"

#include "../../../engine/graphics/item.h"

/* Below these, setting up the vector unit takes more instructions than it saves. */
enum { LEAST_FILL_PX = 64, LEAST_ADD_PX = 8 };
enum { LANES = 8, TRIAL_PX = 256, COLOURS = 1 << 16 };

static void fill(ag_colour *out, int count, ag_colour ink) {
    if (count >= LEAST_FILL_PX) {
        fw_vector_span(out, count, ink, false);
    } else {
        ag_kernels_at(0)->fill(out, count, ink);
    }
}

/* The plain kernel has its own fill inlined, which is the quicker for narrow shapes. */
static void fill_trapezoid(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    ag_span first = ag_first_span(painter, item, top);
    if (first.ends.right - first.ends.left >= LEAST_FILL_PX << 16) {
        ag_paint_trapezoid(painter, item, top, bottom);
    } else {
        ag_kernels_at(0)->fill_trapezoid(painter, item, top, bottom);
    }
}

static void add(ag_colour *out, int count, ag_colour ink) {
    if (count >= LEAST_ADD_PX) {
        fw_vector_span(out, count, ink, true);
        return;
    }
    for (int i = 0; i < count; i++) {
        out[i] = ag_lit(out[i], ag_spread(ink));
    }
}

typedef struct {
    int first, count;
    ag_colour ink;
    bool adds;
    int from, step; /* the pixels that are there before */
} trial;

static bool agrees(trial t) {
    _Alignas(16) ag_colour by_vector[TRIAL_PX];
    _Alignas(16) ag_colour by_plain[TRIAL_PX];
    int compared = ag_mini(t.first + t.count + 2 * LANES, TRIAL_PX);
    for (int i = 0; i < compared; i++) {
        by_vector[i] = by_plain[i] = (ag_colour)(t.from + i * t.step);
    }
    const ag_kernels *plain = ag_kernels_at(0);
    (t.adds ? plain->add : plain->fill)(by_plain + t.first, t.count, t.ink);
    fw_vector_span(by_vector + t.first, t.count, t.ink, t.adds);
    return __builtin_memcmp(by_vector, by_plain, (size_t)compared * sizeof(ag_colour)) == 0;
}

static bool agrees_always(void) {
    bool same = true;
    /* Every pixel, under an ink that overflows half of each channel's values. */
    for (int from = 0; same && from < COLOURS; from += TRIAL_PX) {
        same = agrees((trial){0, TRIAL_PX, AG_565(17, 29, 14), true, from, 1});
    }
    /* Every value of an ink's channels. An odd step takes each channel of the pixels round. */
    for (int level = 0; same && level < 64; level++) {
        ag_colour ink = AG_565(level & 31, level, ~level & 31);
        same = agrees((trial){0, TRIAL_PX, ink, true, level, 0x2109}) &&
               agrees((trial){0, LANES, ink, false, level, 0x2109});
    }
    /* Every way of beginning and ending. */
    for (int first = LANES; first < 2 * LANES; first++) {
        for (int count = 1; same && count <= 3 * LANES; count++) {
            same = agrees((trial){first, count, AG_565(5, 9, 3), true, count, 0x0811}) &&
                   agrees((trial){first, count, AG_565(5, 9, 3), false, count, 0x0811});
        }
    }
    return same;
}

bool fw_vector_adopt(ag_kernels *kernels) {
    *kernels = *ag_kernels_at(0);
    if (!agrees_always()) {
        return false;
    }
    kernels->name = "pie";
    kernels->fill = fill;
    kernels->fill_trapezoid = fill_trapezoid;
    kernels->add = add;
    return true;
}
