#include "afterglow/digest.h"

#include "afterglow/hash.h"
#include "afterglow/random.h"

void ag_digest_band(ag_digest *digest, const ag_list *list, const ag_band *band) {
    const ag_colour *row = band->pixels;
    int bottom = ag_mini(band->top + band->rows, list->height_px);
    for (int y = band->top; y < bottom; y++, row += band->stride_px) {
        uint32_t hash = ag_hash_halfwords(ag_hash_int(AG_HASH_START, y), row, list->width_px);
        uint16_t *part = &digest->parts[y * AG_DIGEST_PARTS / list->height_px];
        *part = (uint16_t)(*part + ag_scramble(hash));
    }
}

void ag_digest_merge(ag_digest *digest, const ag_digest *other) {
    for (int i = 0; i < AG_DIGEST_PARTS; i++) {
        digest->parts[i] = (uint16_t)(digest->parts[i] + other->parts[i]);
    }
}

static char *put_hex(char *at, uint32_t value, int digits) {
    while (digits--) {
        *at++ = "0123456789abcdef"[value >> digits * 4 & 15];
    }
    return at;
}

ag_text ag_digest_line(uint32_t frame, uint32_t state_hash, const ag_digest *digest,
                       const uint32_t *sound_hash) {
    ag_text line = ag_format("%d ", (int)frame);
    char *at = put_hex(line.chars + ag_text_length(line.chars), state_hash, 8);
    *at++ = ' ';
    for (int i = 0; i < AG_DIGEST_PARTS; i++) {
        at = put_hex(at, digest->parts[i], AG_DIGEST_PART_DIGITS);
    }
    if (sound_hash) {
        *at++ = ' ';
        at = put_hex(at, *sound_hash, 8);
    }
    *at = 0;
    return line;
}
