#ifndef WEB_PICTURE_H
#define WEB_PICTURE_H

#include "afterglow/digest.h"
#include "web.h"

EXPORT void picture_draw(int view);
/* Paints what was drawn, as a canvas's RGBA. `digest` may be NULL. */
EXPORT uint32_t *picture_paint(ag_digest *digest);

#endif
