/* Packs, from Tiled's maps or from an image that was baked before. */
#ifndef TOOLS_PACK_FILE_H
#define TOOLS_PACK_FILE_H

#include "desktop/files.h"
#include "sewer/content/pack.h"

typedef struct {
    uint8_t bytes[SW_PACK_MAX_BYTES];
    uint16_t count;
    int rows[SW_MAX_LEVELS]; /* that each level's map had */
    dk_error warnings[SW_MAX_LEVELS];
    char **sources; /* the files that it was made of */
    int source_count;
} pack_file;

/* `paths` ends with NULL, and is maps in the order of play, or one image. */
pack_file *pack_file_load(const char *const *paths, dk_error *error);
void pack_file_free(pack_file *file);
bool pack_file_reads(const pack_file *file, const char *path);
void pack_file_print_warnings(const pack_file *file);

static inline sw_pack pack_file_pack(const pack_file *file) {
    return (sw_pack){file->bytes, file->count};
}

static inline int pack_file_levels(const pack_file *file) {
    return file->bytes[offsetof(sw_pack_head, level_count)];
}

/* Whether an output's name asks for C. */
bool names_c_source(const char *path);
/* A C initialiser, in braces. */
void print_c_bytes(FILE *out, const void *bytes, size_t count);
void print_c_rows(FILE *out, const void *bytes, int rows, size_t row_bytes);

#endif
