/* Progress, in the ATmega's own EEPROM. Each byte stands alone, so losing power in the middle of
 * saving loses at most what was being saved. docs/nano.md has the layout. */
#ifndef NANO_PROGRESS_H
#define NANO_PROGRESS_H

#include "sewer/rules/rules.h"

void progress_load(sw_progress *progress, const sw_pack *pack);
/* Call it on every tick. It writes at most a byte, and never waits. */
void progress_keep(const sw_progress *progress);

#endif
