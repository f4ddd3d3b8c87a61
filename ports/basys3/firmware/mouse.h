/* A PS/2 mouse's buttons. The mouse may be plugged in and pulled out at any time. */
#ifndef BASYS3_MOUSE_H
#define BASYS3_MOUSE_H

#include <stdint.h>

typedef enum { MOUSE_ABSENT, MOUSE_RESETTING, MOUSE_ENABLING, MOUSE_REPORTING } mouse_phase;

/* It starts zeroed. */
typedef struct {
    mouse_phase phase;
    int quiet_ticks;
    uint8_t packet[3];
    int packet_bytes;
    uint32_t held, pressed;
} mouse;

/* Call it once a tick. Returns the AG_MOUSE_ buttons that have been down since the last call. */
uint32_t mouse_buttons(mouse *m);

#endif
