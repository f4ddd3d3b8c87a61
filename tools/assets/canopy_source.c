/* Writes a baked canopy as C. */
#include "canopy_file.h"

static uint32_t cell_count(const ag_glow *glow) {
    return (uint32_t)(ag_glow_strips(glow->size_px) * glow->size_px);
}

uint32_t canopy_run_count(const ag_glow *glow) { return glow->first_run[cell_count(glow)]; }

size_t canopy_bytes(const ag_glow *glow) {
    return (cell_count(glow) + 1) * sizeof *glow->first_run +
           canopy_run_count(glow) * sizeof *glow->runs + glow->shade_bytes +
           (AG_GLOW_BAKED_PX + 1) * sizeof *glow->first_stretch +
           glow->first_stretch[AG_GLOW_BAKED_PX] * sizeof *glow->stretches;
}

static const char *gap(uint32_t index) { return index % 16 ? "" : "\n"; }

static void print_words(FILE *out, const char *field, const uint32_t *words, uint32_t count) {
    fprintf(out, ".%s = (const uint32_t[]){", field);
    for (uint32_t i = 0; i < count; i++) {
        fprintf(out, "%s%u,", gap(i), words[i]);
    }
    fputs("},\n", out);
}

void canopy_print_source(FILE *out, const char *name, const ag_glow *glow) {
    fprintf(out, "\nconst ag_glow %s = {\n.size_px = %d, .shade_bytes = %u, .region_count = %d,\n",
            name, glow->size_px, glow->shade_bytes, glow->region_count);
    print_words(out, "first_run", glow->first_run, cell_count(glow) + 1);
    print_words(out, "first_stretch", glow->first_stretch, AG_GLOW_BAKED_PX + 1);
    fputs(".runs = (const ag_glow_run[]){", out);
    for (uint32_t i = 0; i < canopy_run_count(glow); i++) {
        const ag_glow_run *run = &glow->runs[i];
        fprintf(out, "%s{%u,%d,%d,%d,%d},", gap(i), run->first_shade, run->x, run->length, run->row,
                run->region);
    }
    fputs("{0}},\n.shades = (const uint8_t[]){", out); /* C has no empty array */
    for (uint32_t i = 0; i < glow->shade_bytes; i++) {
        fprintf(out, "%s%d,", gap(i), glow->shades[i]);
    }
    fputs("},\n.stretches = (const ag_glow_stretch[]){", out);
    for (uint32_t i = 0; i < glow->first_stretch[AG_GLOW_BAKED_PX]; i++) {
        fprintf(out, "%s{%d,%d},", gap(i), glow->stretches[i].end_x, glow->stretches[i].region);
    }
    fputs("}};\n", out);
}
