/* Textured and shaded triangles. fill.c cuts them into trapezoids, as it does flat ones, and each
 * trapezoid names its triangle's place in the list's data. */
#include "afterglow/image.h"

#include "item.h"

/* Along a span, texels are worked out exactly this often, and stepped in between. */
enum { AFFINE_RUN_PX = 128, PERSPECTIVE_RUN_PX = 16 };

enum { VALUES = 3, DATA_UNIT_BYTES = 8 };

/* A value that changes evenly across the screen: at the triangle's origin, and for each pixel. */
typedef struct {
    float at_origin, across, down;
} plane;

/* The same in 0.32 of the texture's side, where overflow is the texture repeating. */
typedef struct {
    uint32_t at_origin, across, down;
} wrapping_plane;

typedef struct {
    const ag_colour *texels, *dim_texels;
    uint32_t mask, lift, drop; /* see packed */
    int16_t origin_x, origin_y;
    uint8_t shading, darkness;
    union {
        struct {
            wrapping_plane affine[2];
            uint32_t affine_step;
        };
        plane planes[VALUES]; /* red, green and blue; or u / depth, v / depth and 1 / depth */
    };
} triangle;

_Static_assert(sizeof(triangle) <= AG_IMAGE_DATA_BYTES, "image.h promises this");

static bool is_texture_side(int side_px) {
    return side_px > 0 && side_px <= AG_MAX_TEXTURE_PX && (side_px & (side_px - 1)) == 0;
}

static bool is_texture(const ag_image *image) {
    return image && is_texture_side(image->width_px) && is_texture_side(image->height_px) &&
           image->stride_px == image->width_px;
}

static void use_texture(triangle *t, const ag_image *texture) {
    uint32_t u_bits = (uint32_t)__builtin_ctz((unsigned)texture->width_px);
    uint32_t v_bits = (uint32_t)__builtin_ctz((unsigned)texture->height_px);
    t->texels = texture->pixels;
    /* Darkness comes before dimming, and the two do not round alike in the other order. */
    t->dim_texels = t->darkness ? NULL : texture->dim_pixels;
    t->mask = (0xFFFF0000U >> u_bits & 0xFFFF) | 0xFFFF0000U << (16 - v_bits);
    t->lift = 1 + (1U << (16 - v_bits));
    t->drop = (32 - u_bits - v_bits) % 32;
}

/* The fraction, as 0.32, of a number of sides. */
static inline uint32_t wrapped(float sides) {
    return (uint32_t)ag_to_int((sides - (float)ag_to_int(sides)) * 0x1p28F) << 4;
}

/* A place in the texture is one word, with v above u, so one addition steps both. Masking leaves
 * their whole parts; multiplying lifts u's to just under v's; and a shift makes that an index. */
static inline uint32_t packed(uint32_t u, uint32_t v) { return (v & 0xFFFF0000U) | u >> 16; }

/* Rounded toward zero, so that a run never steps past its end and off the texture's edge. */
static inline uint32_t packed_step(int32_t u, int32_t v) {
    return (uint32_t)(v / 0x10000) * 0x10000 + (uint32_t)(u / 0x10000);
}

AG_KERNEL void values_at(const ag_corner *corner, const ag_surface *surface, float values[VALUES]) {
    if (surface->shading == AG_COLOURS) {
        values[0] = (float)ag_red(corner->colour) + 0.5F;
        values[1] = (float)ag_green(corner->colour) + 0.5F;
        values[2] = (float)ag_blue(corner->colour) + 0.5F;
        return;
    }
    values[2] = surface->shading == AG_PERSPECTIVE ? 1 / ag_max(corner->depth, 0x1p-20F) : 1;
    /* Dividing by a power of two is a change of exponent. */
    const uint32_t twice_one = 2 * ag_float_bits(1);
    values[0] = corner->texel.x * values[2] *
                ag_bits_float(twice_one - ag_float_bits((float)surface->texture->width_px));
    values[1] = corner->texel.y * values[2] *
                ag_bits_float(twice_one - ag_float_bits((float)surface->texture->height_px));
}

static ag_vec2 px_between(ag_point from, ag_point to) {
    return ag_v2((float)(to.x - from.x) / AG_SUBPIXELS, (float)(to.y - from.y) / AG_SUBPIXELS);
}

static void fit_planes(triangle *t, const ag_corner *const corners[3], const ag_surface *surface) {
    ag_point first = corners[0]->at;
    ag_vec2 b = px_between(first, corners[1]->at);
    ag_vec2 c = px_between(first, corners[2]->at);
    ag_vec2 origin = px_between(first, (ag_point){t->origin_x * AG_SUBPIXELS + AG_SUBPIXELS / 2,
                                                  t->origin_y * AG_SUBPIXELS + AG_SUBPIXELS / 2});
    float per_area = 1 / (b.x * c.y - b.y * c.x + 0x1p-40F); /* finite even for a mere line */
    float values[3][VALUES];
    for (int i = 0; i < 3; i++) {
        values_at(corners[i], surface, values[i]);
    }
    for (int i = 0; i < (surface->shading == AG_AFFINE ? 2 : VALUES); i++) {
        float to_b = values[1][i] - values[0][i];
        float to_c = values[2][i] - values[0][i];
        float across = (to_b * c.y - to_c * b.y) * per_area;
        float down = (to_c * b.x - to_b * c.x) * per_area;
        float at_origin = values[0][i] + across * origin.x + down * origin.y;
        if (surface->shading == AG_AFFINE) {
            t->affine[i] = (wrapping_plane){wrapped(at_origin), wrapped(across), wrapped(down)};
        } else {
            t->planes[i] = (plane){at_origin, across, down};
        }
    }
    if (surface->shading == AG_AFFINE) {
        t->affine_step = packed_step((int32_t)t->affine[0].across, (int32_t)t->affine[1].across);
    }
}

static void add_triangle(ag_list *list, const ag_corner *const corners[3],
                         const ag_surface *surface) {
    size_t place = list->data.used / DATA_UNIT_BYTES;
    if (place > UINT16_MAX || list->data.bytes - list->data.used < AG_IMAGE_DATA_BYTES) {
        list->dropped++;
        return;
    }
    const ag_point outline[] = {corners[0]->at, corners[1]->at, corners[2]->at};
    int count = list->count;
    ag_list_add_polygon(list, outline, 3, AG_ITEM_SURFACE, (ag_colour)place, AG_SOLID);
    if (list->count == count) {
        return;
    }
    triangle *t = ag_pool_take(&list->data, sizeof *t);
    t->shading = (uint8_t)surface->shading;
    t->darkness = (uint8_t)ag_clampi(surface->darkness, 0, 255);
    t->texels = t->dim_texels = NULL;
    /* Near the pixels, where a float has the most to say about them. */
    t->origin_x = (int16_t)ag_clampi(outline[0].x >> 4, list->clip.left, list->clip.right);
    t->origin_y = (int16_t)ag_clampi(outline[0].y >> 4, list->clip.top, list->clip.bottom);
    if (surface->shading != AG_COLOURS) {
        use_texture(t, surface->texture);
    }
    fit_planes(t, corners, surface);
}

void ag_draw_surface(ag_list *list, const ag_corner *corners, int count,
                     const ag_surface *surface) {
    if (surface->shading != AG_COLOURS && !is_texture(surface->texture)) {
        list->dropped++;
        return;
    }
    for (int i = 2; i < count; i++) {
        add_triangle(list, (const ag_corner *[]){&corners[0], &corners[i - 1], &corners[i]},
                     surface);
    }
}

/* What a loop over texels needs. */
typedef struct {
    const ag_colour *texels;
    uint32_t mask, lift, drop;
} sampler;

AG_INLINE void sample(ag_colour **out, unsigned count, uint32_t *place, uint32_t step, sampler s) {
#pragma GCC unroll 8
    for (unsigned k = 0; k < count; k++, *place += step) {
        (*out)[k] = s.texels[(*place & s.mask) * s.lift >> s.drop];
    }
    *out += count;
}

AG_INLINE void texel_run(ag_colour *out, unsigned count, uint32_t place, uint32_t step,
                         const ag_colour *texels, const triangle *t) {
    const sampler s = {texels, t->mask, t->lift, t->drop};
    for (unsigned eights = count / 8; eights > 0; eights--) {
        sample(&out, 8, &place, step, s);
    }
    if (count & 4) {
        sample(&out, 4, &place, step, s);
    }
    if (count & 2) {
        sample(&out, 2, &place, step, s);
    }
    if (count & 1) {
        sample(&out, 1, &place, step, s);
    }
}

/* In these, x and y are from the triangle's origin. */
AG_KERNEL void affine_span(ag_colour *out, int count, int x, int y, const triangle *t,
                           const ag_colour *texels) {
    const wrapping_plane *u = &t->affine[0];
    const wrapping_plane *v = &t->affine[1];
    if (AG_RARELY(count > AFFINE_RUN_PX)) {
        for (; count > AFFINE_RUN_PX; count -= AFFINE_RUN_PX) {
            affine_span(out, AFFINE_RUN_PX, x, y, t, texels);
            out += AFFINE_RUN_PX;
            x += AFFINE_RUN_PX;
        }
    }
    texel_run(out, (unsigned)count,
              packed(u->at_origin + u->across * (uint32_t)x + u->down * (uint32_t)y,
                     v->at_origin + v->across * (uint32_t)x + v->down * (uint32_t)y),
              t->affine_step, texels, t);
}

static inline float value_at(const plane *p, int x, int y) {
    return p->at_origin + p->down * (float)y + p->across * (float)x;
}

static inline ag_vec2 sides_at(const triangle *t, int x, int y) {
    float depth = 1 / ag_max(value_at(&t->planes[2], x, y), 0x1p-40F);
    return ag_v2(value_at(&t->planes[0], x, y) * depth, value_at(&t->planes[1], x, y) * depth);
}

AG_KERNEL void perspective_span(ag_colour *out, int count, int x, int y, const triangle *t,
                                const ag_colour *texels) {
    ag_vec2 from = sides_at(t, x, y);
    while (count > 0) {
        /* The last run aims at its own last pixel: the one after that is outside the triangle. */
        int run = ag_mini(count, PERSPECTIVE_RUN_PX);
        int reach = ag_mini(count - 1, PERSPECTIVE_RUN_PX);
        float per_px =
            reach == PERSPECTIVE_RUN_PX ? 1.0F / PERSPECTIVE_RUN_PX : 1 / (float)ag_maxi(reach, 1);
        ag_vec2 to = sides_at(t, x + reach, y);
        texel_run(out, (unsigned)run, packed(wrapped(from.x), wrapped(from.y)),
                  packed_step((int32_t)wrapped((to.x - from.x) * per_px),
                              (int32_t)wrapped((to.y - from.y) * per_px)),
                  texels, t);
        from = to;
        out += run;
        x += run;
        count -= run;
    }
}

/* Both ends are held within the channel's range, so nothing between them needs to be. */
AG_KERNEL void colour_span(ag_colour *out, int count, int x, int y, const triangle *t,
                           const ag_colour *texels) {
    (void)texels;
    int32_t at[VALUES];
    int32_t step[VALUES];
    for (int i = 0; i < VALUES; i++) {
        const int most = (i == 1 ? 64 : 32) * 0x10000 - 1;
        const plane *p = &t->planes[i];
        at[i] = ag_clampi(ag_to_int(value_at(p, x, y) * 0x1p16F), 0, most);
        int32_t end = ag_clampi(ag_to_int(value_at(p, x + count - 1, y) * 0x1p16F), 0, most);
        step[i] = (end - at[i]) / ag_maxi(count - 1, 1);
    }
    int32_t red = at[0];
    int32_t green = at[1];
    int32_t blue = at[2];
    for (int i = 0; i < count; i++, red += step[0], green += step[1], blue += step[2]) {
        out[i] = AG_565(red >> 16, green >> 16, blue >> 16);
    }
}

void ag_paint_surface(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    static void (*const spans[])(ag_colour *, int, int, int, const triangle *,
                                 const ag_colour *) = {
        [AG_AFFINE] = affine_span, [AG_PERSPECTIVE] = perspective_span, [AG_COLOURS] = colour_span};
    const triangle *t = (const void *)(painter->list->data.memory + item->ink * DATA_UNIT_BYTES);
    const int intensity = painter->list->dim_intensity;
    const ag_colour *texels[2] = {t->texels,
                                  intensity && t->dim_texels ? t->dim_texels : t->texels};
    const bool ready = t->darkness == 0 && (intensity == 0 || t->dim_texels);
    for (ag_span span = ag_first_span(painter, item, top); span.y < bottom; ag_next_span(&span)) {
        int x;
        int count = ag_span_pixels(&span, &x);
        if (count <= 0) {
            continue;
        }
        spans[t->shading](span.row + x, count, x - t->origin_x, span.y - t->origin_y, t,
                          texels[painter->row_is_dim[span.y]]);
        if (AG_RARELY(!ready)) {
            if (t->darkness) {
                painter->kernels->darken(span.row + x, count, t->darkness);
            }
            if (intensity && painter->row_is_dim[span.y]) {
                painter->kernels->darken(span.row + x, count, (ag_colour)intensity);
            }
        }
    }
}
