#include "pack_file.h"

#include "level.h"
#include <stdlib.h>
#include <string.h>

enum { BYTES_IN_A_LINE = 16 };

static void put_number(uint8_t *bytes, size_t count, uint32_t number) {
    for (size_t i = 0; i < count; i++) {
        bytes[i] = (uint8_t)(number >> 8 * i);
    }
}

/* Counts on past the end, so that the error can give the size. */
static void append(pack_file *file, size_t *at, const void *bytes, size_t count) {
    if (*at + count <= SW_PACK_MAX_BYTES) {
        memcpy(file->bytes + *at, bytes, count);
    }
    *at += count;
}

static bool assemble(pack_file *file, const char *const *paths, level *levels, int count,
                     dk_error *error) {
    size_t at = SW_LEVELS_AT + (size_t)count * sizeof(sw_level);
    const char *first_over = NULL;
    for (int i = 0; i < count; i++) {
        sw_level *head = &levels[i].head;
        put_number(head->at, sizeof head->at, (uint32_t)at);
        memcpy(file->bytes + SW_LEVELS_AT + (size_t)i * sizeof *head, head, sizeof *head);
        append(file, &at, levels[i].cells, head->columns * sizeof *levels->cells);
        append(file, &at, levels[i].things, head->thing_count * sizeof *levels->things);
        append(file, &at, levels[i].texts, head->text_count * sizeof *levels->texts);
        first_over = !first_over && at > SW_PACK_MAX_BYTES ? paths[i] : first_over;
        file->rows[i] = levels[i].rows;
        file->warnings[i] = levels[i].warning;
    }
    if (first_over) {
        return dk_fail(error,
                       "%s: it does not fit; the levels take %zu bytes, and the EEPROM has %d "
                       "(a column takes %d)",
                       first_over, at, SW_PACK_MAX_BYTES, SW_ROWS);
    }
    file->count = (uint16_t)at;
    sw_pack pack = pack_file_pack(file);
    sw_pack_head *head = (sw_pack_head *)file->bytes;
    *head = (sw_pack_head){.magic = SW_PACK_MAGIC, SW_PACK_VERSION, (uint8_t)count};
    put_number(head->bytes, sizeof head->bytes, file->count);
    put_number(head->crc, sizeof head->crc, sw_pack_crc(&pack, file->count));
    return true;
}

static void note_source(pack_file *file, const char *holder, const char *named) {
    if (*named) {
        file->sources =
            dk_resized(file->sources, (size_t)(file->source_count + 1) * sizeof(char *));
        file->sources[file->source_count++] = tiled_path(holder, named);
    }
}

static void note_sources(pack_file *file, const tiled_map *map) {
    note_source(file, "", map->path);
    for (int i = 1; i < map->file_count; i++) {
        note_source(file, "", map->files[i].path);
    }
    for (const tiled_tileset *set = map->tilesets; set < map->tilesets + map->tileset_count;
         set++) {
        note_source(file, set->path, document_text(set->node, "image"));
        for (uint32_t id = 0; id < set->tile_room; id++) {
            note_source(file, set->path, document_text(set->tiles[id], "image"));
        }
    }
}

static bool bake_maps(pack_file *file, const char *const *paths, tiled_map *const *maps, int count,
                      dk_error *error) {
    level *levels = dk_zeroed((size_t)count * sizeof *levels);
    tile_bank bank = tile_bank_new((size_t)count * SW_MAX_COLUMNS * SW_ROWS);
    bool good = true;
    for (int i = 0; good && i < count; i++) {
        good = level_from_map(maps[i], &bank, &levels[i], error);
        note_sources(file, maps[i]);
    }
    good = good && tile_bank_pack(&bank, (sw_tileset *)(file->bytes + SW_TILESET_AT), error) &&
           assemble(file, paths, levels, count, error);
    tile_bank_free(&bank);
    free(levels);
    return good;
}

static bool bake(pack_file *file, const char *const *paths, dk_error *error) {
    tiled_map *maps[SW_MAX_LEVELS];
    int count = 0;
    while (paths[count] && count < SW_MAX_LEVELS &&
           (maps[count] = tiled_read(paths[count], error))) {
        count++;
    }
    if (paths[count] && count == SW_MAX_LEVELS) {
        dk_fail(error, "%s: one more than the limit of %d levels", paths[count], count);
    }
    bool good = !paths[count] && bake_maps(file, paths, maps, count, error);
    for (int i = 0; i < count; i++) {
        tiled_free(maps[i]);
    }
    return good;
}

/* An image read back from an EEPROM is longer than its pack. */
static bool adopt(pack_file *file, const char *path, dk_bytes image, dk_error *error) {
    file->count = (uint16_t)(image.count < SW_PACK_MAX_BYTES ? image.count : SW_PACK_MAX_BYTES);
    memcpy(file->bytes, image.bytes, file->count);
    sw_pack pack = pack_file_pack(file);
    sw_pack_status status = sw_pack_check(&pack);
    note_source(file, "", path);
    file->count = sw_u16(file->bytes + offsetof(sw_pack_head, bytes));
    for (int i = 0; i < SW_MAX_LEVELS; i++) {
        file->rows[i] = SW_ROWS;
    }
    return status == SW_PACK_OK ||
           dk_fail(error, "%s: %s", path,
                   status == SW_PACK_NEWER ? "these levels were baked by a newer Afterglow"
                                           : "this image of levels is damaged");
}

pack_file *pack_file_load(const char *const *paths, dk_error *error) {
    dk_bytes first;
    if (!dk_read_file(paths[0], DOCUMENT_MOST_BYTES, &first, error)) {
        return NULL;
    }
    pack_file *file = dk_zeroed(sizeof *file);
    bool baked = strncmp((char *)first.bytes, SW_PACK_MAGIC, strlen(SW_PACK_MAGIC)) == 0;
    bool loaded = !baked ? bake(file, paths, error)
                  : paths[1]
                      ? dk_fail(error, "%s: a baked image cannot be joined to more", paths[0])
                      : adopt(file, paths[0], first, error);
    free(first.bytes);
    if (!loaded) {
        pack_file_free(file);
        return NULL;
    }
    return file;
}

void pack_file_free(pack_file *file) {
    for (int i = 0; i < file->source_count; i++) {
        free(file->sources[i]);
    }
    free(file->sources);
    free(file);
}

bool pack_file_reads(const pack_file *file, const char *path) {
    bool found = false;
    for (int i = 0; i < file->source_count; i++) {
        found = found || dk_same_file(file->sources[i], path);
    }
    return found;
}

void pack_file_print_warnings(const pack_file *file) {
    for (int i = 0; i < SW_MAX_LEVELS; i++) {
        if (*file->warnings[i].text) {
            dk_warn("warning: %s", file->warnings[i].text);
        }
    }
}

bool names_c_source(const char *path) {
    return dk_ends_with(path, ".c") || dk_ends_with(path, ".h");
}

void print_c_bytes(FILE *out, const void *bytes, size_t count) {
    fputc('{', out);
    for (size_t i = 0; i < count; i++) {
        bool new_line = count > BYTES_IN_A_LINE && i % BYTES_IN_A_LINE == 0;
        fprintf(out, "%s0x%02X%s",
                new_line ? "\n    "
                : i      ? " "
                         : "",
                ((const uint8_t *)bytes)[i], i + 1 < count ? "," : "");
    }
    fputc('}', out);
}

void print_c_rows(FILE *out, const void *bytes, int rows, size_t row_bytes) {
    fputc('{', out);
    for (int row = 0; row < rows; row++) {
        fputs("\n  ", out);
        print_c_bytes(out, (const uint8_t *)bytes + (size_t)row * row_bytes, row_bytes);
        fputc(',', out);
    }
    fputs("\n}", out);
}
