#include "image_source.h"

#include <stdlib.h>

enum { COLOURS = 1 << 16, CLEAR = COLOURS, ALPHA = 3, LAST_CHAR = 127 };

static int nearest(int value, int most) { return (value * most + 127) / 255; }

/* An ag_colour, or CLEAR. */
static int colour_of(const uint8_t rgba[4]) {
    return rgba[ALPHA] < 128
               ? CLEAR
               : AG_565(nearest(rgba[0], 31), nearest(rgba[1], 63), nearest(rgba[2], 31));
}

static size_t pixel_count(const stored_image *stored) {
    return (size_t)stored->width_px * (size_t)stored->height_px;
}

/* How many pixels have each colour, and CLEAR. Free it. */
static uint32_t *count_colours(const stored_image *stored) {
    uint32_t *counts = dk_zeroed((COLOURS + 1) * sizeof *counts);
    for (size_t i = 0; i < pixel_count(stored); i++) {
        counts[colour_of(stored->pixels[i])]++;
    }
    return counts;
}

bool image_bake(const stored_image *stored, ag_image *image) {
    uint32_t *counts = count_colours(stored);
    int key = 0; /* black if it is free, since black adds no light */
    while (key < COLOURS && counts[key] > 0) {
        key++;
    }
    bool keyed = counts[CLEAR] > 0;
    free(counts);
    if (keyed && key == COLOURS) {
        return false;
    }
    ag_colour *pixels = dk_zeroed(pixel_count(stored) * sizeof *pixels);
    for (size_t i = 0; i < pixel_count(stored); i++) {
        int colour = colour_of(stored->pixels[i]);
        pixels[i] = (ag_colour)(colour == CLEAR ? key : colour);
    }
    *image = (ag_image){.pixels = pixels,
                        .width_px = stored->width_px,
                        .height_px = stored->height_px,
                        .stride_px = stored->width_px,
                        .keyed = keyed,
                        .key = (ag_colour)(keyed ? key : 0)};
    return true;
}

static const uint8_t *background_of(const stored_image *stored) {
    static const uint8_t clear[4];
    uint32_t *counts = count_colours(stored);
    const uint8_t *commonest = stored->pixels[0];
    for (size_t i = 0; i < pixel_count(stored); i++) {
        if (counts[colour_of(stored->pixels[i])] > counts[colour_of(commonest)]) {
            commonest = stored->pixels[i];
        }
    }
    bool has_clear = counts[CLEAR] > 0; /* however heavy the letters are */
    free(counts);
    return has_clear ? clear : commonest;
}

static int ink_of(const uint8_t rgba[4], const uint8_t background[4]) {
    int most = background[ALPHA] == 0 ? rgba[ALPHA] : 0;
    for (int channel = 0; background[ALPHA] > 0 && channel < ALPHA; channel++) {
        most = ag_maxi(most, ag_absi(rgba[channel] - background[channel]));
    }
    return most;
}

bool image_bake_font(const stored_image *stored, int cell_width_px, int cell_height_px,
                     int first_char, ag_bitmap_font *font) {
    const uint8_t *background = background_of(stored);
    int columns = stored->width_px / cell_width_px;
    int cells = columns * (stored->height_px / cell_height_px);
    int skipped = ag_maxi(' ' - first_char, 0); /* control characters are never drawn */
    int count = ag_maxi(ag_mini(cells, LAST_CHAR + 1 - first_char) - skipped, 0);
    int cell_px = cell_width_px * cell_height_px;
    uint8_t *coverage = dk_zeroed((size_t)count * (size_t)cell_px);
    int strongest = 0;
    for (int i = 0; i < count * cell_px; i++) {
        int cell = skipped + i / cell_px;
        int x = cell % columns * cell_width_px + i % cell_width_px;
        int y = cell / columns * cell_height_px + i % cell_px / cell_width_px;
        coverage[i] = (uint8_t)ink_of(stored->pixels[y * stored->width_px + x], background);
        strongest = ag_maxi(strongest, coverage[i]);
    }
    if (strongest == 0) {
        free(coverage);
        return false;
    }
    for (int i = 0; i < count * cell_px; i++) {
        coverage[i] = (uint8_t)((coverage[i] * UINT8_MAX + strongest / 2) / strongest);
    }
    *font = (ag_bitmap_font){coverage,      cell_width_px,        cell_height_px,
                             cell_width_px, first_char + skipped, count};
    return true;
}

/* By hand, because fprintf would take most of the time on a large sheet. */
static void print_values(FILE *out, const void *values, size_t count, int bytes_each) {
    enum { PER_LINE = 14 };
    for (size_t first = 0; first < count; first += PER_LINE) {
        char line[PER_LINE * sizeof "0x0000," + 1];
        char *end = line;
        for (size_t i = first; i < count && i < first + PER_LINE; i++) {
            unsigned value =
                bytes_each == 1 ? ((const uint8_t *)values)[i] : ((const uint16_t *)values)[i];
            *end++ = '0';
            *end++ = 'x';
            for (int shift = bytes_each * 8 - 4; shift >= 0; shift -= 4) {
                *end++ = "0123456789ABCDEF"[value >> shift & 15];
            }
            *end++ = ',';
        }
        *end++ = '\n';
        fwrite(line, 1, (size_t)(end - line), out);
    }
}

void image_print(FILE *out, const char *linkage, const char *name, const ag_image *image) {
    fprintf(out, "#include <afterglow/image.h>\n\n");
    fprintf(out, "static const ag_colour %s_pixels[] __attribute__((aligned(4))) = {\n", name);
    print_values(out, image->pixels, (size_t)image->width_px * (size_t)image->height_px, 2);
    fprintf(out, "};\n\n%sconst ag_image %s = {\n", linkage, name);
    fprintf(out, "    .pixels = %s_pixels, .width_px = %d, .height_px = %d, .stride_px = %d,\n",
            name, image->width_px, image->height_px, image->stride_px);
    fprintf(out, "    .dim_pixels = NULL, .keyed = %s, .key = 0x%04X};\n",
            image->keyed ? "true" : "false", image->key);
}

void image_print_font(FILE *out, const char *linkage, const char *name,
                      const ag_bitmap_font *font) {
    fprintf(out, "#include <afterglow/font.h>\n\nstatic const uint8_t %s_coverage[] = {\n", name);
    print_values(out, font->coverage,
                 (size_t)font->count * (size_t)(font->width_px * font->height_px), 1);
    fprintf(out, "};\n\n%sconst ag_bitmap_font %s = {\n", linkage, name);
    fprintf(out,
            "    .coverage = %s_coverage, .width_px = %d, .height_px = %d, .advance_px = %d,\n",
            name, font->width_px, font->height_px, font->advance_px);
    fprintf(out, "    .first_char = %d, .count = %d};\n", font->first_char, font->count);
}
