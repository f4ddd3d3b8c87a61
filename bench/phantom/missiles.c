/* The fight's one figure of load that the display list does not show. */
#include "phantom/phantom.h"

int missiles_in_flight(const void *state) {
    const ph_flight *flight = &((const ph_state *)state)->flight;
    int count = 0;
    for (int i = 0; i < PH_MISSILES; i++) {
        count += flight->missiles[i].state != PH_MISSILE_UNUSED;
    }
    return count;
}
