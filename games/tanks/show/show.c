#include "show.h"

enum { GLIDE = TK_SUBPIXELS }; /* a tick */
enum { PRINT_GAP = 3 * TK_SUBPIXELS / 2, SMOULDERING_HEALTH = 2 };

void tk_show_start(tk_show *show) {
    __builtin_memset(show, 0, sizeof *show);
    for (int seat = 0; seat < 2; seat++) {
        __builtin_memset(show->seats[seat].ticks_since, TK_LONG_AGO_TICKS, TK_EVENTS);
    }
}

static void scatter(tk_show *show, tk_point at, int count, int speed, int life_ticks) {
    for (int i = 0; i < count; i++) {
        int direction = ag_random_below(&show->random, TK_DIRECTIONS);
        tk_point step =
            tk_along((tk_point){0, 0}, direction, ag_random_below(&show->random, speed));
        step = tk_along(step, tk_turned(direction, 1), ag_random_below(&show->random, speed));
        show->sparks[show->next_spark] =
            (tk_spark){at, (int16_t)step.x, (int16_t)step.y,
                       life_ticks + ag_random_below(&show->random, life_ticks)};
        show->next_spark = show->next_spark + 1 < TK_SPARKS ? show->next_spark + 1 : 0;
    }
}

/* A print to each side of the way that the tank has gone, which need not be the way it faces. */
static void lay_tracks(tk_seat_show *own, tk_point at) {
    for (tk_print *print = own->prints; print < own->prints + TK_PRINTS; print++) {
        print->life_ticks = (uint8_t)ag_maxi(print->life_ticks - 1, 0);
    }
    if (tk_are_within(at, own->printed_at, PRINT_GAP)) {
        return;
    }
    int way = tk_bearing(own->printed_at, at);
    own->printed_at = at;
    for (int side = -2; side <= 2; side += 4) {
        tk_point under = tk_along(at, tk_turned(way, side), 4 * TK_SUBPIXELS);
        own->prints[own->next_print] =
            (tk_print){(uint16_t)under.x, (uint16_t)under.y, TK_PRINT_TICKS};
        own->next_print = own->next_print + 1 < TK_PRINTS ? own->next_print + 1 : 0;
    }
}

static void follow_seat(tk_show *show, const tk_match *match, int seat) {
    tk_seat_show *own = &show->seats[seat];
    const tk_tank *tank = &match->tanks[seat];
    for (int event = 0; event < TK_EVENTS; event++) {
        if (own->ticks_since[event] < TK_LONG_AGO_TICKS) {
            own->ticks_since[event]++;
        }
        if (ag_once_due(&own->noticed[event], match->players[seat].events[event])) {
            own->ticks_since[event] = 0;
        }
    }
    if (own->ticks_since[TK_EVENT_MISS] == 0) {
        scatter(show, tank->miss_at, 4, TK_SUBPIXELS / 2, 5);
    }
    if (own->ticks_since[TK_EVENT_HURT] == 0) {
        scatter(show, tank->at, 10, TK_SUBPIXELS, 9);
    }
    if (own->ticks_since[TK_EVENT_WRECKED] == 0) {
        scatter(show, tank->at, TK_SPARKS / 2, TK_SUBPIXELS, 26);
    } else if (tank->health <= SMOULDERING_HEALTH && show->ticks % (4U << tank->health) == 0) {
        scatter(show, tank->at, 1, TK_SUBPIXELS / 4, 14);
    }
    lay_tracks(own, tank->at);

    /* The view is wider than it is high, so it needs to lead the gun only up and down. */
    int goal = tk_along((tk_point){0, 0}, tank->direction, TK_LOOK_AHEAD_PX * TK_SUBPIXELS).y;
    own->look_down += match->phase >= TK_PLAY ? ag_clampi(goal - own->look_down, -GLIDE, GLIDE)
                                              : goal - own->look_down;
}

void tk_show_step(tk_show *show, const tk_match *match) {
    show->ticks++;
    for (tk_spark *spark = show->sparks; spark < show->sparks + TK_SPARKS; spark++) {
        if (spark->life_ticks > 0) {
            spark->life_ticks--;
            spark->at = (tk_point){spark->at.x + spark->right, spark->at.y + spark->down};
            spark->right = (int16_t)(spark->right - spark->right / 16);
            spark->down = (int16_t)(spark->down - spark->down / 16);
        }
    }
    follow_seat(show, match, 0);
    follow_seat(show, match, 1);
}
