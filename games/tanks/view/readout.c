/* The LEDs and the seven-segment display. */
#include "view.h"

enum { FIRST_HEALTH_LED = 9, HIT_LED = 7, HIT_TICKS = 24 };

enum {
    DASH = 0x40,
    A = 0x77,
    E = 0x79,
    I = 0x06,
    L = 0x38,
    O = 0x3F,
    S = 0x6D,
    T = 0x78,
    Y = 0x6E
};

tk_readout tk_read_out(const tk_sight *sight) {
    static const uint8_t numerals[TK_ROUNDS + 1] = {O, I, 0x5B, 0x4F, 0x66, S};
    const tk_match *match = sight->match;
    const tk_tank *tank = &match->tanks[sight->seat];
    if (sight->link == AG_LINK_SEEKING || ag_link_ended(sight->link) || match->phase == TK_LOBBY) {
        return (tk_readout){0};
    }
    bool scored = sight->show->seats[!sight->seat].ticks_since[TK_EVENT_HURT] < HIT_TICKS;
    uint16_t leds = (uint16_t)(((1 << tank->health) - 1) << FIRST_HEALTH_LED | scored << HIT_LED);
    if (match->phase != TK_RESULT) {
        return tank->rounds > 0 ? (tk_readout){leds, {0, 0, 0, numerals[tank->rounds]}}
                                : (tk_readout){leds, {DASH, DASH, DASH, DASH}};
    }
    if (tank->health > 0) {
        return (tk_readout){leds, {0, Y, A, Y}};
    }
    return match->tanks[!sight->seat].health > 0 ? (tk_readout){leds, {L, O, S, E}}
                                                 : (tk_readout){leds, {0, T, I, E}};
}
