#include "assets/sewer/pack_file.h"
#include "assets/sewer/tile_bank.h"
#include "sewer/content/art.h"
#include "sewer/nano_upload.h"
#include "tool.h"
#include <limits.h>
#include <stdlib.h>

extern const tool_command levels_command;

static const sw_tileset *tileset_of(const pack_file *file) {
    return (const sw_tileset *)(file->bytes + SW_TILESET_AT);
}

static const sw_level *level_of(const pack_file *file, int number) {
    return (const sw_level *)(file->bytes + SW_LEVELS_AT) + number;
}

static void draw_level(picture *image, int top_px, const pack_file *file, int number) {
    const sw_level *level = level_of(file, number);
    const sw_thing *things = (const sw_thing *)(file->bytes + sw_things_at(level));
    sw_pack pack = pack_file_pack(file);
    int first_row = SW_ROWS - file->rows[number];
    for (uint8_t column = 0; column < level->columns; column++) {
        for (int row = first_row; row < SW_ROWS; row++) {
            tile_draw(image, column * SW_TILE_PX, top_px + (row - first_row) * SW_TILE_PX,
                      tileset_of(file), sw_pack_column(&pack, level, column)[row]);
        }
    }
    for (const sw_thing *thing = things; thing < things + level->thing_count; thing++) {
        tile_draw(image, thing->column * SW_TILE_PX, top_px + (thing->row - first_row) * SW_TILE_PX,
                  &sw_sprites,
                  (uint8_t)(sw_kind_art[thing->kind & SW_NUMBER] | (thing->kind & ~SW_NUMBER)));
    }
}

/* One level lies under another. As in Tiled's own pictures, the backdrop is left transparent. */
static bool write_preview(const char *path, const pack_file *file, dk_error *error) {
    int columns = 0;
    int rows = 0;
    for (int i = 0; i < pack_file_levels(file); i++) {
        columns = ag_maxi(columns, level_of(file, i)->columns);
        rows += file->rows[i];
    }
    picture image = picture_blank(columns * SW_TILE_PX, rows * SW_TILE_PX);
    for (int i = 0, top = 0; i < pack_file_levels(file); top += file->rows[i++]) {
        draw_level(&image, top * SW_TILE_PX, file, i);
    }
    bool written = picture_write_png(path, &image, error);
    free(image.pixels);
    return written;
}

static bool write_pack(const char *path, const pack_file *file, dk_error *error) {
    if (!names_c_source(path)) {
        return dk_write_file(path, file->bytes, file->count, error);
    }
    dk_output output;
    if (!dk_output_open(&output, path, error)) {
        return false;
    }
    fprintf(output.file, "#include <stdint.h>\n\nconst uint8_t sewer_levels[%d] = ", file->count);
    print_c_bytes(output.file, file->bytes, file->count);
    fputs(";\n", output.file);
    return dk_output_close(&output, true, error);
}

static void report(const pack_file *file) {
    for (int i = 0; i < pack_file_levels(file); i++) {
        const sw_level *level = level_of(file, i);
        printf("%2d %-18.18s %3d columns %2d objects %4d bytes\n", i + 1, level->name,
               level->columns, level->thing_count,
               sw_text_at(level, level->text_count) - sw_u16(level->at));
    }
    printf("tiles %d of %d, bytes %d of %d\n", tileset_of(file)->count, SW_MAX_TILES, file->count,
           SW_PACK_MAX_BYTES);
}

/* A slip of the shell, such as -o *.tmx, must not cost anyone a map. */
static bool is_tiled_file(const char *path) {
    static const char *const endings[] = {".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json"};
    bool found = false;
    for (int i = 0; i < AG_COUNT(endings); i++) {
        found = found || dk_ends_with(path, endings[i]);
    }
    return found;
}

static int levels(int argc, char **argv) {
    const char *out = NULL;
    const char *preview = NULL;
    const char *port = NULL;
    const tool_option options[] = {
        {"output", "OUT", "write a C array if it ends in .c or .h, or else the EEPROM's image", 'o',
         .text = &out},
        {"preview", "PNG", "draw what was baked", .text = &preview},
        {"port", "P", "load it into the Nano on this serial port", .text = &port},
    };
    char **paths = tool_parse(&levels_command, argc, argv, options, AG_COUNT(options));
    tool_check_outputs(&levels_command, paths[0], out, preview);
    dk_error error;
    pack_file *file = pack_file_load((const char *const *)paths, &error);
    if (!file) {
        return tool_failed(&error);
    }
    const char *outputs[] = {out, preview};
    for (int i = 0; i < AG_COUNT(outputs); i++) {
        if (outputs[i] && (is_tiled_file(outputs[i]) || pack_file_reads(file, outputs[i]))) {
            pack_file_free(file);
            return tool_misused(&levels_command,
                                "%s is a source of levels, and cannot be an output", outputs[i]);
        }
    }
    bool done = (!preview || write_preview(preview, file, &error)) &&
                (!out || write_pack(out, file, &error)) &&
                (!port || nano_upload(port, pack_file_pack(file), tool_progress, &error));
    tool_progress_end();
    if (done) {
        pack_file_print_warnings(file);
        report(file);
    }
    if (done && port) {
        printf("loaded through %s, and read back\n", port);
    }
    pack_file_free(file);
    return done ? TOOL_DONE : tool_failed(&error);
}

const tool_command levels_command = {
    "levels",
    "MAP... -o OUT",
    "Bakes Tiled maps into Sewer's levels.\n"
    "They are played in the order given. A MAP is .tmx or .tmj, or one image baked before.",
    1,
    INT_MAX,
    levels};
