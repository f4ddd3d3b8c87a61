/* The build's step from Sewer's maps and sprites to its tables. */
#include "pack_file.h"
#include "tile_bank.h"
#include <stdlib.h>
#include <string.h>

static bool print_pack(FILE *out, const char *const *maps, dk_error *error) {
    pack_file *file = pack_file_load(maps, error);
    if (!file) {
        return false;
    }
    pack_file_print_warnings(file);
    fputs("static const uint8_t bytes[] = ", out);
    print_c_bytes(out, file->bytes, file->count);
    fputs(";\nconst sw_pack sw_own_pack = {bytes, sizeof bytes};\n", out);
    pack_file_free(file);
    return true;
}

/* The game knows its sprites by their places, so none is merged with another. */
static bool print_sprites(FILE *out, const char *path, dk_error *error) {
    picture image;
    if (!picture_read(path, &image, error)) {
        return false;
    }
    int columns = image.width_px / SW_TILE_PX;
    int count = columns * (image.height_px / SW_TILE_PX);
    tile_bank bank = tile_bank_new((size_t)count);
    tile_bank_follow(&bank, &image.palette);
    for (int i = 0; i < count; i++) {
        tile_origin at = {path, NULL, i % columns * SW_TILE_PX, i / columns * SW_TILE_PX};
        full_tile tile = tile_cut(&image, at.x, at.y);
        tile_bank_append(&bank, &tile, at);
    }
    sw_tileset sprites;
    bool packed = tile_bank_pack(&bank, &sprites, error) &&
                  ((image.palette.count && sprites.clear == 0) ||
                   dk_fail(error, "%s: it must be indexed, with colour 0 transparent", path));
    if (packed) {
        fprintf(out, "const SW_ROM sw_tileset sw_sprites = {\n.count = %d,\n.palette = ", count);
        print_c_rows(out, sprites.palette, SW_COLOURS, sizeof *sprites.palette);
        fputs(",\n.pixels = ", out);
        print_c_rows(out, sprites.pixels, count, SW_TILE_BYTES);
        fputs("};\n", out);
    }
    tile_bank_free(&bank);
    free(image.pixels);
    return packed;
}

int main(int argc, char **argv) {
    if (argc < 4) {
        dk_warn("usage: bake-sewer pack OUT.c MAP..., or bake-sewer sprites OUT.c IMAGE");
        return 2;
    }
    dk_error error;
    dk_output output;
    bool baked = dk_output_open(&output, argv[2], &error);
    if (baked) {
        fputs("#include \"sewer/content/art.h\"\n", output.file);
        baked = strcmp(argv[1], "pack") == 0
                    ? print_pack(output.file, (const char *const *)argv + 3, &error)
                    : print_sprites(output.file, argv[3], &error);
        baked = dk_output_close(&output, baked, &error);
    }
    if (!baked) {
        dk_warn("%s", error.text);
    }
    return !baked;
}
