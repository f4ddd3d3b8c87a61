#include "assets/sewer/pack_file.h"
#include "assets/sewer/tile_bank.h"
#include "tool.h"
#include <stdlib.h>

extern const tool_command tiles_command;

typedef struct {
    const char *path;
    picture image;
    int margin_px, spacing_px;
    int columns, rows;
    sw_tileset tileset;
    uint8_t *cells; /* what stands for each of the image's tiles */
} sheet;

static tile_origin place_of(const sheet *tiles, int number) {
    int pitch_px = SW_TILE_PX + tiles->spacing_px;
    return (tile_origin){tiles->path, NULL, tiles->margin_px + number % tiles->columns * pitch_px,
                         tiles->margin_px + number / tiles->columns * pitch_px};
}

/* 0 unless all that is left over is margin or spacing. */
static int tiles_along(const sheet *tiles, int side_px) {
    int pitch_px = SW_TILE_PX + tiles->spacing_px;
    int room_px = side_px - tiles->margin_px + tiles->spacing_px;
    return room_px > 0 && room_px % pitch_px <= tiles->margin_px + tiles->spacing_px
               ? room_px / pitch_px
               : 0;
}

static bool bake(sheet *tiles, dk_error *error) {
    const picture *image = &tiles->image;
    tiles->columns = tiles_along(tiles, image->width_px);
    tiles->rows = tiles_along(tiles, image->height_px);
    int count = tiles->columns * tiles->rows;
    if (count == 0) {
        return dk_fail(error,
                       "%s: %dx%d pixels is not whole 8x8 tiles (see --margin and --spacing)",
                       tiles->path, image->width_px, image->height_px);
    }
    tile_bank bank = tile_bank_new((size_t)count);
    tile_bank_follow(&bank, &image->palette);
    tiles->cells = dk_zeroed((size_t)count);
    for (int i = 0; i < count; i++) {
        tile_origin at = place_of(tiles, i);
        full_tile tile = tile_cut(image, at.x, at.y);
        tiles->cells[i] = tile_bank_add(&bank, &tile, at);
    }
    bool packed = tile_bank_pack(&bank, &tiles->tileset, error);
    tile_bank_free(&bank);
    return packed;
}

static bool write_preview(const char *path, const sheet *tiles, dk_error *error) {
    picture drawn = picture_blank(tiles->image.width_px, tiles->image.height_px);
    for (int i = 0; i < tiles->columns * tiles->rows; i++) {
        tile_origin at = place_of(tiles, i);
        tile_draw(&drawn, at.x, at.y, &tiles->tileset, tiles->cells[i]);
    }
    bool written = picture_write_png(path, &drawn, error);
    free(drawn.pixels);
    return written;
}

static void print_source(FILE *out, const sheet *tiles) {
    const sw_tileset *tileset = &tiles->tileset;
    fprintf(out,
            "#include <stdint.h>\n\n/* The colour that is transparent, or 255. */\n"
            "const uint8_t tiles_clear = %d;\nconst uint8_t tiles_palette[16][3] = ",
            tileset->clear);
    print_c_rows(out, tileset->palette, SW_COLOURS, sizeof *tileset->palette);
    fprintf(out,
            ";\n/* By rows. The high half of a byte is its left pixel. */\n"
            "const uint8_t tiles_pixels[%d][32] = ",
            tileset->count);
    print_c_rows(out, tileset->pixels, tileset->count, SW_TILE_BYTES);
    fprintf(out,
            ";\n/* The image's tiles: a number, with 0x80 if mirrored and 0x40 if upside down. */\n"
            "const uint8_t tiles_cells[%d][%d] = ",
            tiles->rows, tiles->columns);
    print_c_rows(out, tiles->cells, tiles->rows, (size_t)tiles->columns);
    fputs(";\n", out);
}

static bool write_tiles(const char *path, const sheet *tiles, dk_error *error) {
    dk_output output;
    if (!dk_output_open(&output, path, error)) {
        return false;
    }
    if (names_c_source(path)) {
        print_source(output.file, tiles);
    } else {
        fwrite(&tiles->tileset, sizeof tiles->tileset, 1, output.file);
        fwrite(tiles->cells, (size_t)tiles->columns, (size_t)tiles->rows, output.file);
    }
    return dk_output_close(&output, true, error);
}

static void report(const sheet *tiles) {
    int count = tiles->columns * tiles->rows;
    int flips = 0;
    unsigned inks = 0;
    for (int i = 0; i < count; i++) {
        flips += tiles->cells[i] > SW_NUMBER;
    }
    for (int i = 0; i < tiles->tileset.count * TILE_AREA; i++) {
        inks |= 1U << sw_tile_pixel(tiles->tileset.pixels[i / TILE_AREA], 0, i % SW_TILE_PX,
                                    i % TILE_AREA / SW_TILE_PX);
    }
    printf("tiles %d, different %d, flips %d, repeats %d, colours %d, bytes %d\n", count,
           tiles->tileset.count, flips, count - flips - tiles->tileset.count,
           __builtin_popcount(inks), tiles->tileset.count * SW_TILE_BYTES);
}

static int tiles_main(int argc, char **argv) {
    const char *out = NULL;
    const char *preview = NULL;
    const char *key = NULL;
    bool quantize = false;
    long long margin_px = 0;
    long long spacing_px = 0;
    const tool_option options[] = {
        {"output", "OUT", "write C arrays if it ends in .c or .h, or else bytes", 'o',
         .text = &out},
        {"preview", "PNG", "draw the image again from what was baked", .text = &preview},
        {"quantize", NULL, "reduce the colours to 16, and round transparency", .flag = &quantize},
        {"transparent", "RRGGBB", "take this colour as transparent", .text = &key},
        {"margin", "N", "pixels around the tiles", .number = &margin_px, .most = 255},
        {"spacing", "N", "pixels between the tiles", .number = &spacing_px, .most = 255},
    };
    const char *path = *tool_parse(&tiles_command, argc, argv, options, AG_COUNT(options));
    uint32_t clear = PICTURE_CLEAR;
    if (key && !picture_parse_colour(key, &clear)) {
        return tool_misused(&tiles_command, "--transparent takes RRGGBB, not \"%s\"", key);
    }
    tool_check_outputs(&tiles_command, path, out, preview);
    dk_error error;
    sheet tiles = {.path = path, .margin_px = (int)margin_px, .spacing_px = (int)spacing_px};
    if (!picture_read(path, &tiles.image, &error)) {
        return tool_failed(&error);
    }
    picture_make_clear(&tiles.image, clear);
    if (quantize) {
        picture_quantize(&tiles.image, SW_COLOURS);
    }
    bool done = bake(&tiles, &error) && (!preview || write_preview(preview, &tiles, &error)) &&
                (!out || write_tiles(out, &tiles, &error));
    if (done) {
        report(&tiles);
    }
    free(tiles.cells);
    free(tiles.image.pixels);
    return done ? TOOL_DONE : tool_failed(&error);
}

const tool_command tiles_command = {
    "tiles",
    "IMAGE -o OUT",
    "Bakes a PNG or BMP of 8x8 tiles for Sewer.\n"
    "It may hold 16 colours, of which transparency is one, and 64 tiles that are not flips\n"
    "or repeats of each other.",
    1,
    1,
    tiles_main};
