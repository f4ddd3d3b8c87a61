/* Loads a pack into a Nano's EEPROM through Sewer's firmware, and checks it by reading it back. */
#ifndef TOOLS_NANO_UPLOAD_H
#define TOOLS_NANO_UPLOAD_H

#include "desktop/error.h"
#include "sewer/content/pack.h"

bool nano_upload(const char *port, sw_pack pack, bool (*progress)(void *, float share),
                 dk_error *error);

#endif
