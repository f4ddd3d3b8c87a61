/* The arena from one seat, which sees its own start at the bottom. */
#include "view.h"

enum { HALF_TANK_PX = TK_TANK_PX / 2, FLASH_TICKS = 5, SHAKE_TICKS = 8, BLAST_TICKS = 14 };

typedef struct {
    tk_picture picture;
    const tk_sight *sight;
    int left, top; /* where the arena's corner falls on the picture */
} camera;

/* In the seat's own pixels. Maps need no such turning: they are the same from both ends. */
static tk_point as_seen(int seat, tk_point at) {
    if (seat) {
        at = (tk_point){TK_ARENA_WIDTH_PX * TK_SUBPIXELS - at.x,
                        TK_ARENA_HEIGHT_PX * TK_SUBPIXELS - at.y};
    }
    return (tk_point){at.x >> 8, at.y >> 8};
}

static tk_point on_picture(const camera *view, tk_point at) {
    at = as_seen(view->sight->seat, at);
    return (tk_point){at.x + view->left, at.y + view->top};
}

static void square(const camera *view, tk_point at, int reach_px, ag_colour ink) {
    tk_box(view->picture, at.x - reach_px, at.y - reach_px, 2 * reach_px + 1, 2 * reach_px + 1,
           ink);
}

static void paint_ground(const camera *view) {
    enum { STUD_PX = 10, WIDTH = TK_ARENA_WIDTH_PX, HEIGHT = TK_ARENA_HEIGHT_PX, FAR = 100 };
    tk_picture picture = view->picture;
    int left = view->left;
    int top = view->top;
    tk_box(picture, 0, top - FAR, TK_COLUMNS, FAR, TK_GREY);
    tk_box(picture, 0, top + HEIGHT, TK_COLUMNS, FAR, TK_GREY);
    tk_box(picture, left - FAR, top, FAR, HEIGHT, TK_GREY);
    tk_box(picture, left + WIDTH, top, FAR, HEIGHT, TK_GREY);
    tk_box(picture, left, top, WIDTH, HEIGHT, AG_BLACK);
    tk_box(picture, left - 1, top - 1, WIDTH + 2, 1, TK_PALE);
    tk_box(picture, left - 1, top + HEIGHT, WIDTH + 2, 1, TK_PALE);
    tk_box(picture, left - 1, top, 1, HEIGHT, TK_PALE);
    tk_box(picture, left + WIDTH, top, 1, HEIGHT, TK_PALE);
    /* Studs, without which a tank in the open would seem to stand still. */
    for (int y = STUD_PX / 2 - 5 * STUD_PX; y + top < picture.rows; y += STUD_PX) {
        for (int x = STUD_PX / 2 - 5 * STUD_PX; y + top >= 0 && x + left < TK_COLUMNS;
             x += STUD_PX) {
            bool inside = x > 0 && x < WIDTH && y > 0 && y < HEIGHT;
            tk_dot(picture, left + x, top + y, inside ? AG_RGB(40, 44, 48) : AG_RGB(72, 72, 80));
        }
    }
}

static void paint_tracks(const camera *view, int seat) {
    static const ag_colour by_life[] = {AG_RGB(32, 26, 18), AG_RGB(56, 46, 32), AG_RGB(84, 68, 46)};
    const tk_print *prints = view->sight->show->seats[seat].prints;
    for (const tk_print *print = prints; print < prints + TK_PRINTS; print++) {
        if (print->life_ticks > 0) {
            tk_point at = on_picture(view, (tk_point){print->x, print->y});
            tk_dot(view->picture, at.x, at.y, by_life[ag_mini(print->life_ticks >> 4, 2)]);
        }
    }
}

static void paint_walls(const camera *view, const tk_map *map) {
    for (const tk_wall *wall = map->walls; wall < map->walls + map->wall_count; wall++) {
        int left = view->left + wall->left;
        int top = view->top + wall->top;
        int width = wall->right - wall->left;
        int height = wall->bottom - wall->top;
        tk_box(view->picture, left, top, width, height, AG_RGB(96, 52, 20));
        tk_box(view->picture, left, top, width - 1, height - 1, AG_RGB(200, 132, 64));
        tk_box(view->picture, left + 1, top + 1, width - 2, height - 2, TK_BROWN);
    }
}

/* A gauge of TK_HEALTH dots, over or under a tank. */
static void paint_gauge(const camera *view, tk_point middle, int lit, ag_colour ink) {
    int left = middle.x - TK_HEALTH / 2;
    tk_box(view->picture, left, middle.y, TK_HEALTH, 1, ag_fade(ink, AG_FULL_LEVEL / 3));
    tk_box(view->picture, left, middle.y, lit, 1, ink);
}

static void paint_tank(const camera *view, int seat) {
    static const ag_colour flash[3] = {AG_WHITE, AG_WHITE, AG_WHITE};
    static const ag_colour burnt[3] = {AG_RGB(32, 28, 28), AG_RGB(56, 48, 44), AG_RGB(84, 72, 64)};
    const tk_sight *sight = view->sight;
    const tk_tank *tank = &sight->match->tanks[seat];
    const uint8_t *ticks_since = sight->show->seats[seat].ticks_since;
    bool other = seat != sight->seat;
    bool wreck = tk_is_wreck(sight->match, seat);
    bool flashing = ticks_since[TK_EVENT_HURT] < FLASH_TICKS || tank->health == 0;
    const ag_colour *whole = flashing ? flash : tk_tank_inks[other];
    tk_point at = on_picture(view, tank->at);
    int recoil = ticks_since[TK_EVENT_SHOT] < FLASH_TICKS ? -TK_SUBPIXELS : 0;
    tk_point hull = on_picture(view, tk_along(tank->at, tank->direction, recoil));
    tk_paint_tank(view->picture, hull.x - HALF_TANK_PX, hull.y - HALF_TANK_PX,
                  tk_turned(tank->direction, 4 * sight->seat), tank->rolled_ticks >> 2 & 1,
                  wreck ? burnt : whole);
    if (ticks_since[TK_EVENT_SHOT] < 3) {
        tk_point muzzle = on_picture(view, tk_along(tank->at, tank->direction, 7 * TK_SUBPIXELS));
        square(view, muzzle, 1, AG_WHITE);
    }
    if (other && tank->health > 0) {
        paint_gauge(view, (tk_point){at.x, at.y - 8}, tank->health, TK_RED);
    } else if (tank->rounds == 0 && sight->match->phase == TK_PLAY) {
        int unlit = tank->wait_ticks * (TK_HEALTH + 1) / (sight->match->tuning.reload_ticks + 1);
        paint_gauge(view, (tk_point){at.x, at.y + 8}, TK_HEALTH - unlit, TK_GREEN);
    }
}

static void paint_bullets(const camera *view, int seat) {
    const tk_tank *tank = &view->sight->match->tanks[seat];
    ag_colour ink = seat == view->sight->seat ? TK_GREEN : TK_YELLOW;
    for (const tk_bullet *bullet = tank->bullets; bullet < tank->bullets + TK_ROUNDS; bullet++) {
        if (bullet->flying) {
            tk_point tail = tk_along(bullet->at, tk_turned(bullet->direction, 4), 3 * TK_SUBPIXELS);
            square(view, on_picture(view, tail), 0, ag_fade(ink, AG_FULL_LEVEL / 2));
            square(view, on_picture(view, bullet->at), TK_BULLET_PX / 2, ink);
        }
    }
}

/* An octagon of fire that swells and cools. */
static void paint_blast(const camera *view, int seat) {
    int age = view->sight->show->seats[seat].ticks_since[TK_EVENT_WRECKED];
    tk_point at = on_picture(view, view->sight->match->tanks[seat].at);
    static const ag_colour heats[] = {TK_RED, AG_RGB(255, 150, 30), TK_YELLOW, AG_WHITE};
    for (int heat = 0; age < BLAST_TICKS && heat < 4 - age / 4; heat++) {
        int radius = 7 + age / 2 - heat * 2;
        for (int y = -radius; y <= radius; y++) {
            int half = ag_mini(radius, radius * 3 / 2 - ag_absi(y));
            tk_box(view->picture, at.x - half, at.y + y, 2 * half + 1, 1, heats[heat]);
        }
    }
}

static void paint_sparks(const camera *view) {
    static const ag_colour by_life[] = {AG_RGB(130, 40, 20), AG_RGB(255, 110, 20), TK_YELLOW};
    const tk_spark *sparks = view->sight->show->sparks;
    for (const tk_spark *spark = sparks; spark < sparks + TK_SPARKS; spark++) {
        if (spark->life_ticks > 0) {
            tk_point at = on_picture(view, spark->at);
            tk_dot(view->picture, at.x, at.y, by_life[ag_mini(spark->life_ticks >> 2, 2)]);
        }
    }
}

/* A mark on the picture's edge, level with a tank that is out of sight. */
static void point_to_other(const camera *view) {
    tk_point at = on_picture(view, view->sight->match->tanks[!view->sight->seat].at);
    tk_point edge = {ag_clampi(at.x, 1, TK_COLUMNS - 2),
                     ag_clampi(at.y, 1, view->picture.rows - 2)};
    if (!tk_are_within(at, edge, HALF_TANK_PX + 2)) {
        square(view, edge, 1, tk_tank_inks[1][view->sight->show->ticks & 16 ? 1 : 2]);
    }
}

void tk_paint_arena(tk_picture picture, const tk_sight *sight) {
    const tk_match *match = sight->match;
    const tk_seat_show *own = &sight->show->seats[sight->seat];
    tk_point at = as_seen(sight->seat, match->tanks[sight->seat].at);
    int look_down_px = (sight->seat ? -own->look_down : own->look_down) / TK_SUBPIXELS;
    int hurt_ticks = own->ticks_since[TK_EVENT_HURT];
    int shake_px = hurt_ticks < SHAKE_TICKS ? (hurt_ticks & 2) - 1 : 0;
    const camera view = {picture, sight, TK_COLUMNS / 2 - at.x + shake_px,
                         picture.rows / 2 - at.y - look_down_px};
    paint_ground(&view);
    paint_tracks(&view, 0);
    paint_tracks(&view, 1);
    paint_walls(&view, &tk_maps[match->map]);
    paint_tank(&view, !sight->seat);
    paint_tank(&view, sight->seat);
    if (match->phase == TK_PLAY) {
        paint_bullets(&view, !sight->seat);
        paint_bullets(&view, sight->seat);
        point_to_other(&view);
    }
    paint_blast(&view, !sight->seat);
    paint_blast(&view, sight->seat);
    paint_sparks(&view);
}
