#include "layer_data.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#define SPACES " \t\r\n"

enum { GID_BYTES = 4, ZLIB_OR_GZIP = 32 };

static bool is_count(size_t found, size_t count, dk_error *cause) {
    return found == count || dk_fail(cause, "its data holds %s than the %zu cells of its size",
                                     found < count ? "fewer" : "more", count);
}

static bool put(double number, uint32_t *gids, size_t at, size_t count, dk_error *cause) {
    if (!(number >= 0 && number <= UINT32_MAX && number == floor(number))) {
        return dk_fail(cause, "entry %zu of its data is not a tile's number", at + 1);
    }
    if (at == count) {
        return is_count(at + 1, count, cause);
    }
    gids[at] = (uint32_t)number;
    return true;
}

static bool from_list(const cJSON *list, uint32_t *gids, size_t count, dk_error *cause) {
    size_t found = 0;
    const cJSON *entry;
    cJSON_ArrayForEach(entry, list) {
        /* XML's <tile/> leaves out a gid of 0. */
        const cJSON *gid = cJSON_IsObject(entry) ? cJSON_GetObjectItem(entry, "gid") : entry;
        if (!put(gid ? document_number(gid) : 0, gids, found++, count, cause)) {
            return false;
        }
    }
    return is_count(found, count, cause);
}

static bool from_csv(const char *text, uint32_t *gids, size_t count, dk_error *cause) {
    size_t found = 0;
    for (text += strspn(text, SPACES); *text; text += strspn(text, SPACES)) {
        size_t digits = strspn(text, "0123456789");
        const char *end = text + digits + strspn(text + digits, SPACES);
        bool whole = digits > 0 && (*end == ',' || !*end);
        if (!put(whole ? (double)strtoull(text, NULL, 10) : -1, gids, found++, count, cause)) {
            return false;
        }
        text = end + (*end == ',');
    }
    return is_count(found, count, cause);
}

static bool from_base64(const char *text, uint8_t *out, size_t *bytes, dk_error *cause) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t held = 0;
    for (int bits = 0; *text; text++) {
        const char *digit = strchr(digits, *text);
        if (digit) {
            held = held << 6 | (uint32_t)(digit - digits);
            bits += 6;
        } else if (!strchr(SPACES "=", *text)) {
            return dk_fail(cause, "its data is not base64");
        }
        if (bits >= 8) {
            bits -= 8;
            out[(*bytes)++] = (uint8_t)(held >> bits);
        }
    }
    return true;
}

/* Leaves in `*bytes` how many there are, or more than `room` if they do not fit. */
static bool expand(const char *method, uint8_t *packed, size_t *bytes, uint8_t *out, size_t room,
                   dk_error *cause) {
    bool sound = true;
    if (!*method) {
        memcpy(out, packed, *bytes < room ? *bytes : room);
    } else if (strcmp(method, "zstd") == 0) {
        *bytes = ZSTD_decompress(out, room, packed, *bytes);
        sound = !ZSTD_isError(*bytes) || ZSTD_getErrorCode(*bytes) == ZSTD_error_dstSize_tooSmall;
    } else if (strcmp(method, "zlib") == 0 || strcmp(method, "gzip") == 0) {
        z_stream stream = {
            .next_in = packed, .avail_in = (uInt)*bytes, .next_out = out, .avail_out = (uInt)room};
        sound = inflateInit2(&stream, MAX_WBITS + ZLIB_OR_GZIP) == Z_OK &&
                (inflate(&stream, Z_FINISH) == Z_STREAM_END || stream.avail_out == 0);
        *bytes = stream.total_out;
        inflateEnd(&stream);
    } else {
        return dk_fail(cause, "its compression, \"%s\", is not zlib, gzip or zstd", method);
    }
    return sound || dk_fail(cause, "its %s data is damaged", method);
}

static bool from_bytes(const char *text, const char *method, uint32_t *gids, size_t count,
                       dk_error *cause) {
    size_t bytes = 0;
    size_t room = (count + 1) * GID_BYTES;
    uint8_t *packed = dk_zeroed(strlen(text));
    uint8_t *plain = dk_zeroed(room);
    bool read = from_base64(text, packed, &bytes, cause) &&
                expand(method, packed, &bytes, plain, room, cause) &&
                is_count(bytes / GID_BYTES + (bytes > count * GID_BYTES), count, cause);
    for (size_t i = 0; read && i < count * GID_BYTES; i++) {
        gids[i / GID_BYTES] = gids[i / GID_BYTES] >> 8 | (uint32_t)plain[i] << 24;
    }
    free(packed);
    free(plain);
    return read;
}

bool layer_data_decode(const cJSON *layer, const cJSON *data, uint32_t *gids, size_t count,
                       dk_error *cause) {
    const char *encoding = document_text(layer, "encoding");
    const char *text = cJSON_GetStringValue(data);
    if (!text) {
        return from_list(data, gids, count, cause);
    }
    if (strcmp(encoding, "base64") == 0) {
        return from_bytes(text, document_text(layer, "compression"), gids, count, cause);
    }
    return !*encoding || strcmp(encoding, "csv") == 0
               ? from_csv(text, gids, count, cause)
               : dk_fail(cause, "its encoding, \"%s\", is not csv or base64", encoding);
}
