/* A picture's hash, in fifteen parts from top to bottom, so that a difference can be placed. It
 * does not depend on how the picture was cut into bands, or on the order they were painted in. */
#ifndef AFTERGLOW_DIGEST_H
#define AFTERGLOW_DIGEST_H

#include "afterglow/paint.h"
#include "afterglow/text.h"

AG_BEGIN_C

enum { AG_DIGEST_PARTS = 15, AG_DIGEST_PART_DIGITS = 4 };

/* It starts zeroed. */
typedef struct {
    uint16_t parts[AG_DIGEST_PARTS];
} ag_digest;

void ag_digest_band(ag_digest *digest, const ag_list *list, const ag_band *band);
/* Takes in the bands that another worker painted. */
void ag_digest_merge(ag_digest *digest, const ag_digest *other);

/* The line that `afterglow hash` prints for a frame, without its end. `sound_hash` may be NULL. */
ag_text ag_digest_line(uint32_t frame, uint32_t state_hash, const ag_digest *digest,
                       const uint32_t *sound_hash);

AG_END_C

#endif
