/* The reader's cells, for rs-tiled's sample maps in $AFTERGLOW_CORPUS/tiled. */
#include "assets/sewer/tiled.h"
#include "check.h"
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

enum { SKIPPED = 77 };

static tiled_map *read_map(const char *name) {
    static char path[4096];
    dk_error error;
    snprintf(path, sizeof path, "%s/tiled/tiled_%s.tmx", getenv("AFTERGLOW_CORPUS"), name);
    tiled_map *map = tiled_read(path, &error);
    if (!map) {
        fail_msg("%s", error.text);
    }
    return map;
}

TEST(every_encoding_gives_the_known_cells) {
    static const char *const names[] = {"csv",         "base64",           "base64_external",
                                        "base64_gzip", "base64_zstandard", "base64_zlib"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        tiled_map *map = read_map(names[i]);
        const tiled_chunk *cells = map->layers[0].chunks;
        assert_int_equal(cells->width * cells->height, 10000);
        assert_int_equal(crc32(0, (const uint8_t *)cells->gids, 40000), 0x2fe17f2f);
        tiled_free(map);
    }
}

TEST(flips_are_kept) {
    static const uint32_t known[] = {3 | TILED_FLIP_X | TILED_FLIP_Y | TILED_FLIP_DIAGONAL,
                                     3 | TILED_FLIP_Y, 3 | TILED_FLIP_X, 3 | TILED_FLIP_DIAGONAL};
    tiled_map *map = read_map("flipped");
    assert_memory_equal(map->layers[0].chunks->gids, known, sizeof known);
    tiled_free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {CASE(every_encoding_gives_the_known_cells),
                                       CASE(flips_are_kept)};
    return getenv("AFTERGLOW_CORPUS") ? cmocka_run_group_tests(tests, NULL, NULL) : SKIPPED;
}
