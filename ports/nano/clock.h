/* Timer 1 interrupts sixty times a second. It counts the ticks that are due, and steps the music
 * itself, so that no drawing can hold a note up. Timer 0 toggles the buzzer with no interrupt. */
#ifndef NANO_CLOCK_H
#define NANO_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

void clock_init(void);
/* Sleeps until a tick is due, and takes it. */
void clock_await_tick(void);
bool clock_is_behind(void);
void clock_forgive(void);
/* `sound` is one to begin, or SW_SILENCE. */
void clock_play(uint8_t tune, uint8_t sound);

#endif
