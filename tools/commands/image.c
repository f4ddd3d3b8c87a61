#include "assets/image/image_source.h"
#include "desktop/png_file.h"
#include "tool.h"
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { FONT_COLUMNS = 16, FONT_ROWS = 6, FULL_FONT_CELLS = 128 };

extern const tool_command image_command;

typedef struct {
    const char *path, *out, *preview, *name;
    bool is_texture, is_font;
    int cell_width_px, cell_height_px; /* 0 when not given */
    long long first_char;              /* -1 when not given */
    ag_image image;
    ag_bitmap_font font;
} job;

static bool is_texture_side(int px) { return px <= AG_MAX_TEXTURE_PX && (px & (px - 1)) == 0; }

static bool bake_font(job *j, const stored_image *stored, dk_error *error) {
    if (j->cell_width_px > AG_FONT_MAX_PX || j->cell_height_px > AG_FONT_MAX_PX) {
        return dk_fail(error, "%s: a letter is at most %d pixels a side", j->path, AG_FONT_MAX_PX);
    }
    int cells = stored->width_px / j->cell_width_px * (stored->height_px / j->cell_height_px);
    if (j->first_char < 0 && cells >= FULL_FONT_CELLS) {
        return dk_fail(error,
                       "%s: its %d cells might begin at the space or at character 0; give --first "
                       "32 or --first 0",
                       j->path, cells);
    }
    return image_bake_font(stored, j->cell_width_px, j->cell_height_px,
                           j->first_char < 0 ? ' ' : (int)j->first_char, &j->font) ||
           dk_fail(error, "%s: the cells from the space to ~ are all blank", j->path);
}

static bool bake(job *j, const stored_image *stored, dk_error *error) {
    int width = stored->width_px;
    int height = stored->height_px;
    if (j->cell_width_px && (width % j->cell_width_px || height % j->cell_height_px)) {
        return dk_fail(error, "%s: %dx%d is not a whole number of %dx%d cells", j->path, width,
                       height, j->cell_width_px, j->cell_height_px);
    }
    if (j->is_font) {
        return bake_font(j, stored, error);
    }
    if (j->is_texture && !(is_texture_side(width) && is_texture_side(height))) {
        return dk_fail(error, "%s: a texture's sides are powers of two up to %d, not %dx%d",
                       j->path, AG_MAX_TEXTURE_PX, width, height);
    }
    if (!image_bake(stored, &j->image)) {
        return dk_fail(error, "%s: it uses every colour, so none is left to stand for clear",
                       j->path);
    }
    return !(j->is_texture && j->image.keyed) ||
           dk_fail(error, "%s: a texture cannot have clear pixels", j->path);
}

/* Clear pixels show as a chequer, and a font as white letters, sixteen to a row. */
static ag_colour preview_pixel(const job *j, int x, int y) {
    const ag_bitmap_font *font = &j->font;
    if (j->is_font) {
        int glyph = y / font->height_px * FONT_COLUMNS + x / font->width_px;
        int at = (glyph * font->height_px + y % font->height_px) * font->width_px;
        int ink = glyph < font->count ? font->coverage[at + x % font->width_px] : 0;
        return AG_RGB(ink, ink, ink);
    }
    ag_colour pixel = j->image.pixels[y * j->image.stride_px + x];
    int grey = (x ^ y) & 4 ? 96 : 128;
    if (j->image.keyed && pixel == j->image.key) {
        return AG_RGB(grey, grey, grey);
    }
    return pixel;
}

static bool write_preview(const job *j, dk_error *error) {
    int width = j->is_font ? FONT_COLUMNS * j->font.width_px : j->image.width_px;
    int height = j->is_font ? FONT_ROWS * j->font.height_px : j->image.height_px;
    uint16_t *pixels = dk_zeroed((size_t)width * (size_t)height * sizeof *pixels);
    for (int i = 0; i < width * height; i++) {
        pixels[i] = __builtin_bswap16(preview_pixel(j, i % width, i / width));
    }
    bool written = dk_write_png(j->preview, pixels, width, height, error);
    free(pixels);
    return written;
}

static bool write_source(const job *j, const char *name, dk_error *error) {
    dk_output output;
    if (!dk_output_open(&output, j->out, error)) {
        return false;
    }
    bool is_header = dk_ends_with(j->out, ".h");
    fprintf(output.file, "/* Baked by `afterglow image`. */\n%s",
            is_header ? "#pragma once\n" : "");
    const char *linkage = is_header ? "static " : "";
    if (j->is_font) {
        image_print_font(output.file, linkage, name, &j->font);
    } else {
        image_print(output.file, linkage, name, &j->image);
    }
    if (j->cell_width_px && !j->is_font) {
        fprintf(output.file, "\n%sconst int %s_cell_width_px = %d, %s_cell_height_px = %d;\n",
                linkage, name, j->cell_width_px, name, j->cell_height_px);
    }
    return dk_output_close(&output, true, error);
}

/* The ending keeps it from being a keyword, whatever the file is called. */
static char *name_for(const job *j) {
    const char *stem = j->name;
    if (!stem) {
        for (stem = j->path + strlen(j->path);
             stem > j->path && !strchr(dk_separators, stem[-1]);) {
            stem--;
        }
    }
    int length = (int)(strlen(stem) - (dk_ends_with(stem, ".png") ? strlen(".png") : 0));
    char *name = dk_format("%s%.*s_%s", isalpha((unsigned char)*stem) ? "" : "n", length, stem,
                           j->is_font ? "font" : "image");
    for (char *c = name; *c; c++) {
        *c = (char)(isalnum((unsigned char)*c) ? tolower(*c) : '_');
    }
    return name;
}

static void report(const job *j, const char *name) {
    const ag_image *image = &j->image;
    if (j->is_font) {
        printf("ag_bitmap_font %s: %d letters of %dx%d, %d bytes\n", name, j->font.count,
               j->font.width_px, j->font.height_px,
               j->font.count * j->font.width_px * j->font.height_px);
        return;
    }
    printf("ag_image %s: %dx%d, %s, %d bytes", name, image->width_px, image->height_px,
           image->keyed ? "keyed" : "opaque", image->width_px * image->height_px * 2);
    if (j->cell_width_px) {
        printf(", %d cells",
               image->width_px / j->cell_width_px * (image->height_px / j->cell_height_px));
    }
    putchar('\n');
}

/* WxH, or one number for a square. */
static bool read_cell(const char *text, job *j) {
    char *end = NULL;
    long width = strtol(text, &end, 10);
    long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : width;
    j->cell_width_px = (int)width;
    j->cell_height_px = (int)height;
    return !*end && width > 0 && height > 0 && width <= STORED_IMAGE_MOST_PX &&
           height <= STORED_IMAGE_MOST_PX;
}

/* NULL if nothing is. */
static const char *what_is_wrong(job *j, const char *cell) {
    if (cell && !read_cell(cell, j)) {
        return "--cell takes a size in pixels, such as 16x24";
    }
    if (!j->out && !j->preview) {
        return "image needs -o OUT, or --preview PNG";
    }
    if (j->is_texture && (j->is_font || cell)) {
        return "a texture is neither a font nor a sheet of cells";
    }
    if (j->is_font ? !cell : j->first_char >= 0) {
        return j->is_font ? "--font needs --cell, the size of a letter" : "--first is for --font";
    }
    tool_check_outputs(&image_command, j->path, j->out, j->preview);
    return NULL;
}

static int image(int argc, char **argv) {
    job j = {.first_char = -1};
    const char *cell = NULL;
    const tool_option options[] = {
        {"output", "OUT", "write it as C; in a .h file it is static", 'o', .text = &j.out},
        {"texture", NULL, "check that it can cover polygons", .flag = &j.is_texture},
        {"cell", "SIZE", "it is a sheet of cells this large, such as 16x24", .text = &cell},
        {"font", NULL, "the cells are letters, in ASCII's order", .flag = &j.is_font},
        {"first", "N", "the first letter's code; 32, the space, if not given",
         .number = &j.first_char, .most = '~'},
        {"name", "NAME", "call it NAME_image or NAME_font, not after the PNG", .text = &j.name},
        {"preview", "PNG", "draw what was baked", .text = &j.preview},
    };
    j.path = *tool_parse(&image_command, argc, argv, options, AG_COUNT(options));
    const char *wrong = what_is_wrong(&j, cell);
    if (wrong) {
        return tool_misused(&image_command, "%s", wrong);
    }
    dk_error error;
    stored_image stored;
    if (!stored_image_read(j.path, &stored, &error)) {
        return tool_failed(&error);
    }
    char *name = name_for(&j);
    bool done = bake(&j, &stored, &error) && (!j.preview || write_preview(&j, &error)) &&
                (!j.out || write_source(&j, name, &error));
    if (done) {
        report(&j, name);
    }
    free(name);
    free(stored.pixels);
    free((void *)j.image.pixels);
    free((void *)j.font.coverage);
    return done ? TOOL_DONE : tool_failed(&error);
}

const tool_command image_command = {
    "image",
    "PNG -o OUT",
    "Bakes a sprite, a texture, a sprite sheet or a bitmap font.\n"
    "The PNG is up to 4096 pixels a side. A pixel less than half opaque is clear. A font's ink\n"
    "is what is not clear, or on an opaque sheet what differs from the commonest colour.",
    1,
    1,
    image};
