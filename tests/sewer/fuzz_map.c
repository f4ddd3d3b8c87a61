/* Bakes a map in XML or JSON, and plays what bakes. A zero byte may part the map from a second
 * file, "other", which it can name as a tileset, a template or an image. Ours lie beside it. */
#include "assets/sewer/pack_file.h"
#include "playing.h"
#include <string.h>

static void write_file(const char *path, const uint8_t *bytes, size_t count) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, count, file) != count || fclose(file) != 0) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t count) {
    const uint8_t *zero = memchr(data, 0, count);
    size_t map_bytes = zero ? (size_t)(zero - data) : count;
    write_file(FUZZ_FOLDER "/map", data, map_bytes);
    write_file(FUZZ_FOLDER "/other", zero ? zero + 1 : data, count - map_bytes - (zero != NULL));
    dk_error error;
    pack_file *file = pack_file_load((const char *[]){FUZZ_FOLDER "/map", NULL}, &error);
    if (file) {
        if (!play_if_accepted(file->bytes, file->count, 0)) {
            abort(); /* the baker made what the game refuses */
        }
        pack_file_free(file);
    }
    return 0;
}
