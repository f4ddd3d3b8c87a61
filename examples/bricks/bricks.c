/* A whole game: knock down a wall with a ball. Its port gives it a window, sound, a save,
 * recordings, video and a web page. afterglow/game.h explains each part. */
#include <afterglow/canvas.h>
#include <afterglow/game.h>
#include <afterglow/hash.h>
#include <afterglow/save.h>

/* Lengths are in units, whatever the size in pixels. */
enum { UNITS = 240, COLUMNS = 10, ROWS = 6, BRICK_W = 24, BRICK_H = 10, WALL_TOP = 40 };
enum { BAT_Y = 220, BAT_REACH = 20, BALLS = 3, BOUNCE = 0, LOSS = 1, SAVE_VERSION = 1 };

typedef struct {
    int32_t bat_x, serve, best;
} script;

typedef struct {
    script script;                   /* it comes first, and only `direct` writes it */
    ag_vec2 ball, speed;             /* the ball is on the bat while it has no speed */
    int broken[ROWS], score, missed; /* a bit for each brick */
    bool bot;
} game;

static const ag_field fields[] = {
    {"bat_x", AG_FIELD_INT, offsetof(script, bat_x), .count = 1, .high = UNITS},
    {"serve", AG_FIELD_INT, offsetof(script, serve), .count = 1, .high = 1},
    {"best", AG_FIELD_INT, offsetof(script, best), .count = 1, .high = 1e9F, .saved = true}};
static const ag_schema schema = {fields, AG_COUNT(fields), sizeof(script)};

static const ag_sound sounds[] = {
    [BOUNCE] = {"bounce", {{AG_SQUARE, 0.15F, 330, .decay_s = 0.1F, .cutoff_hz = 2000}}},
    [LOSS] = {"loss", {{AG_SINE, 0.4F, 440, 110, .decay_s = 0.7F}}}};

static void start(void *state, const ag_start *how) {
    game *g = state;
    g->script.bat_x = UNITS / 2;
    g->bot = how->bot;
    if (how->save) {
        ag_save_read(&schema, &g->script, SAVE_VERSION, how->save, how->save_bytes);
    }
}

static void direct(void *state, const ag_input *in, ag_requests *requests) {
    game *g = state;
    int keys = ag_key_down(in, AG_KEY_RIGHT) - ag_key_down(in, AG_KEY_LEFT);
    float x = (float)(g->script.bat_x + 4 * keys) + 5 * in->left_stick.x;
    x = in->device == AG_DEVICE_MOUSE ? in->mouse.x * UNITS : x;
    x = in->touches[0].down ? in->touches[0].at.x * UNITS : x;
    x = g->bot ? g->ball.x + (float)(g->score % 7 * 4 - 11) : x;
    g->script.bat_x = ag_clampi(ag_round(x), BAT_REACH, UNITS - BAT_REACH);
    g->script.serve = g->bot || ag_key_down(in, AG_KEY_SPACE) || in->mouse_buttons ||
                      in->pad_buttons || in->board_keys || in->touches[0].down;
    requests->save = g->score > g->script.best && !g->bot;
    g->script.best = requests->save ? g->score : g->script.best;
    requests->quit = ag_key_down(in, AG_KEY_ESCAPE);
}

static void hit_wall(game *g, ag_cues *cues) {
    int row = ag_floor((g->ball.y - WALL_TOP) / BRICK_H);
    int brick = 1 << ag_clampi(ag_floor(g->ball.x / BRICK_W), 0, COLUMNS - 1);
    if (row >= 0 && row < ROWS && !(g->broken[row] & brick)) {
        g->broken[row] |= brick;
        g->speed.y = -g->speed.y;
        ag_cues_add(cues, (ag_cue){BOUNCE, .gain = 1, .pitch = 3 - (float)row / 4});
        if (++g->score % (ROWS * COLUMNS) == 0) { /* a new wall, and a new serve */
            *g = (game){g->script, .score = g->score, .missed = g->missed, .bot = g->bot};
        }
    }
}

static void step(void *state, ag_content content, ag_cues *cues) {
    (void)content;
    game *g = state;
    float pace = ag_min(2.2F + (float)g->score / 50, 6);
    if (g->speed.y == 0) {
        if (g->script.serve && g->missed == BALLS) {
            *g = (game){g->script, .bot = g->bot};
        }
        g->ball = ag_v2((float)g->script.bat_x, BAT_Y - 4);
        g->speed = g->script.serve ? ag_v2(1, -2.2F) : g->speed;
        return;
    }
    g->ball = ag_v2(g->ball.x + g->speed.x, g->ball.y + g->speed.y);
    g->speed.x = g->ball.x < 2 || g->ball.x > UNITS - 2 ? -g->speed.x : g->speed.x;
    g->speed.y = g->ball.y < 2 ? ag_abs(g->speed.y) : g->speed.y;
    float off_centre = (g->ball.x - (float)g->script.bat_x) / BAT_REACH;
    if (g->speed.y > 0 && ag_abs(g->ball.y - BAT_Y) < 4 && ag_abs(off_centre) < 1.1F) {
        g->speed = ag_v2(pace * ag_sin(off_centre), -pace * ag_cos(off_centre));
        ag_cues_add(cues, (ag_cue){BOUNCE, .gain = 1, .pitch = 1});
    } else if (g->ball.y > UNITS * 1.5F) { /* the long fall is a pause before the next serve */
        g->speed = ag_v2(0, 0);
        g->missed++;
        ag_cues_add(cues, (ag_cue){LOSS, .gain = 1, .pitch = 1});
    }
    hit_wall(g, cues);
}

static uint32_t hash(const void *state) {
    const game *g = state;
    uint32_t ball = ag_hash_float(ag_hash_float(AG_HASH_START, g->ball.x), g->ball.y);
    return ag_hash_int(ag_hash_int(ball, g->score), g->missed);
}

static ag_list_desc screen(int size_px) { /* the data is room for fifty sprites of yours */
    return (ag_list_desc){size_px, size_px, .max_items = 256, .data_bytes = 4000, .band_rows = 16};
}

/* The art is a font, followed by its pixels. A pool rounds each piece up to 8 bytes. */
static size_t art_bytes(int size_px) { return sizeof(ag_font) + 8 + ag_font_bytes(size_px / 24); }

static void art_init(void *art, int size_px) {
    ag_pool pool = ag_pool_over(art, art_bytes(size_px));
    ag_font_init(ag_pool_take(&pool, sizeof(ag_font)), size_px / 24, size_px / 26, &pool);
}

static void draw(const void *state, ag_content content, void *font, ag_list *list, int view) {
    (void)content, (void)view;
    const game *g = state;
    ag_canvas c = ag_canvas_over(list, UNITS);
    ag_draw_clear(list, AG_RGB(8, 8, 32));
    for (int row = 0; row < ROWS; row++) {
        ag_colour ink = AG_RGB(255 - row * 24, 200 - row * 32, 60 + row * 28);
        for (int column = 0; column < COLUMNS; column++) {
            ag_box box = {(float)column * BRICK_W + 1, WALL_TOP + (float)row * BRICK_H, 22, 8};
            ag_canvas_fill(&c, box, ag_fade(ink, g->broken[row] >> column & 1 ? 3 : 32), AG_ADD);
        }
    }
    ag_box bat = {(float)(g->script.bat_x - BAT_REACH), BAT_Y, 2 * BAT_REACH, 5};
    ag_canvas_fill(&c, bat, AG_RGB(90, 220, 255), AG_SOLID);
    ag_canvas_fill(&c, (ag_box){g->ball.x - 2, g->ball.y - 2, 4, 4}, AG_WHITE, AG_SOLID);
    ag_text top =
        ag_format("%03d  BALLS %d  BEST %03d", g->score, BALLS - g->missed, (int)g->script.best);
    const char *hint = g->speed.y != 0 ? "" : g->missed == BALLS ? "GAME OVER" : "PRESS TO SERVE";
    ag_canvas_text(&c, font, ag_v2(120, 18), AG_CENTRE, top.chars, AG_WHITE);
    ag_canvas_text(&c, font, ag_v2(120, 160), AG_CENTRE, hint, AG_WHITE);
}

static const char *const scenes[] = {"play", NULL};

static const char *scene_now(const void *state) { return (void)state, scenes[0]; }

/* clang-format off */
const ag_game bricks_game = {
    .name = "bricks", .summary = "knock down the wall", .scenes = scenes, .scene_now = scene_now,
    .rules_version = 1, .save_version = SAVE_VERSION, .script = &schema, .state_bytes = sizeof(game),
    .start = start, .direct = direct, .step = step, .hash = hash,
    .sounds = sounds, .sound_count = AG_COUNT(sounds),
    .usual_size_px = 480, .least_size_px = UNITS, .most_size_px = 2160, .screen = screen,
    .art_bytes = art_bytes, .art_init = art_init, .draw = draw, .views = 1,
};
