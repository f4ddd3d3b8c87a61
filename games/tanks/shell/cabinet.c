/* Lays out the screen: the small pictures, enlarged by whole numbers, and their panels. */
#include "afterglow/paint.h"
#include "shell.h"

#define HINT_INK AG_RGB(120, 132, 150)

typedef struct {
    _Alignas(4) ag_colour pixels[2 * TK_VIEW_ROWS * TK_COLUMNS]; /* two views, or the menu */
    ag_font font;
    _Alignas(8) uint8_t font_memory[];
} artwork;

typedef struct {
    const ag_colour *pixels;
    int left, top, zoom;
} enlargement;

static int zoom_for(int size_px) { return size_px / TK_COLUMNS; }
static int font_px(int size_px) { return ag_maxi(zoom_for(size_px) * 11 / 5, AG_FONT_MIN_PX); }

ag_list_desc tk_screen_for(int size_px) {
    int width_px = zoom_for(size_px) * TK_COLUMNS;
    return (ag_list_desc){.width_px = width_px,
                          .height_px = width_px,
                          .max_items = 640,
                          .data_bytes = 2 * (sizeof(enlargement) + 16),
                          .band_rows = 32};
}

size_t tk_art_bytes(int size_px) { return sizeof(artwork) + ag_font_bytes(font_px(size_px)); }

void tk_art_init(void *art, int size_px) {
    artwork *own = art;
    ag_pool pool = ag_pool_over(own->font_memory, ag_font_bytes(font_px(size_px)));
    ag_font_init(&own->font, font_px(size_px), ag_maxi(font_px(size_px) * 9 / 11, 4), &pool);
}

static void paint_enlarged(const void *data, const ag_band *rows, const ag_kernels *kernels) {
    const enlargement *picture = data;
    (void)kernels;
    for (int row = 0; row < rows->rows; row++) {
        int y = rows->top + row - picture->top;
        ag_colour *out = rows->pixels + row * rows->stride_px + picture->left;
        if (row > 0 && y % picture->zoom != 0) {
            __builtin_memcpy(out, out - rows->stride_px,
                             (size_t)picture->zoom * TK_COLUMNS * sizeof *out);
            continue;
        }
        const ag_colour *from = picture->pixels + y / picture->zoom * TK_COLUMNS;
        for (int x = 0; x < TK_COLUMNS; x++) {
            for (int copy = 0; copy < picture->zoom; copy++) {
                *out++ = from[x];
            }
        }
    }
}

static void draw_enlarged(ag_list *list, tk_picture picture, int left, int top, int zoom) {
    enlargement *item =
        ag_draw_custom(list, top, top + picture.rows * zoom, paint_enlarged, sizeof *item);
    if (item) {
        *item = (enlargement){picture.pixels, left, top, zoom};
    }
}

static tk_sight sight_from(const tk_state *state, int seat) {
    static const char *const ready_keys[AG_DEVICE_COUNT] = {"SPACE", "SPACE", "A", "FIRE", "FIRE"};
    const tk_script *script = &state->script;
    bool second_on_keys = script->mode == TK_SPLIT && seat == 1 && script->device != AG_DEVICE_PAD;
    return (tk_sight){&state->match, &state->show, seat, (ag_link_status)script->link,
                      second_on_keys ? "ENTER" : ready_keys[script->device]};
}

/* `lines` ends with NULL. */
static void draw_hints(const ag_canvas *canvas, const ag_font *font, ag_vec2 at,
                       const char *const *lines) {
    for (; *lines; lines++, at.y += 4) {
        ag_canvas_text(canvas, font, at, AG_LEFT, *lines, HINT_INK);
    }
}

static const char *const pad_hints[] = {"STICK DRIVE", "LB RB TURN", "A     FIRE", "START MENU",
                                        NULL};
static const char *const key_hints[2][5] = {
    {"WASD  DRIVE", "Q E   TURN", "SPACE FIRE", "ESC   MENU", NULL},
    {"ARROWS DRIVE", ", .    TURN", "ENTER  FIRE", NULL}};

static void draw_single(const tk_state *state, artwork *art, ag_list *list, int seat) {
    static const char *const mouse_hints[] = {"CLICK FIRES", "", "RIGHT BUTTON:", "A AND D TURN",
                                              NULL};
    const tk_sight sight = sight_from(state, seat);
    const ag_canvas canvas = ag_canvas_over(list, TK_COLUMNS);
    const tk_picture picture = {art->pixels, TK_VIEW_ROWS};
    int zoom = zoom_for(list->width_px);
    tk_paint(picture, &sight);
    draw_enlarged(list, picture, 0, 0, zoom);
    ag_draw_rect(list, (ag_rect){0, TK_VIEW_ROWS * zoom, list->width_px, list->height_px}, TK_PANEL,
                 AG_SOLID);
    tk_draw_readout(&canvas, &art->font, ag_v2((TK_COLUMNS - TK_READOUT_UNITS) / 2, 70),
                    tk_read_out(&sight));
    if (tk_uses_touch(&state->script)) {
        tk_draw_touch_controls(&canvas, &art->font, state->match.players[seat].controls);
    } else if (state->script.device == AG_DEVICE_PAD) {
        draw_hints(&canvas, &art->font, ag_v2(5, 74), pad_hints);
    } else {
        draw_hints(&canvas, &art->font, ag_v2(5, 74), key_hints[0]);
        draw_hints(&canvas, &art->font, ag_v2(68, 74), mouse_hints);
    }
}

static void draw_split(const tk_state *state, artwork *art, ag_list *list) {
    const ag_canvas canvas = ag_canvas_over(list, TK_COLUMNS);
    int zoom = zoom_for(list->width_px * 2 / 3);
    int half_px = list->height_px / 2;
    ag_draw_clear(list, TK_PANEL);
    for (int seat = 0; seat < 2; seat++) {
        const tk_sight sight = sight_from(state, seat);
        const tk_picture picture = {art->pixels + seat * TK_VIEW_ROWS * TK_COLUMNS, TK_VIEW_ROWS};
        ag_vec2 corner = {TK_COLUMNS - TK_READOUT_UNITS, 6 + (float)seat * TK_COLUMNS / 2};
        tk_paint(picture, &sight);
        draw_enlarged(list, picture, (list->width_px * 2 / 3 - TK_COLUMNS * zoom) / 2,
                      seat * half_px + (half_px - TK_VIEW_ROWS * zoom) / 2, zoom);
        tk_draw_readout(&canvas, &art->font, corner, tk_read_out(&sight));
        draw_hints(&canvas, &art->font, ag_v2(corner.x + 4, corner.y + 27),
                   state->script.device == AG_DEVICE_PAD ? pad_hints : key_hints[seat]);
    }
}

void tk_draw(const tk_state *state, void *art, ag_list *list, bool other_seat) {
    artwork *own = art;
    int seat = state->script.seat ^ other_seat;
    const tk_sight sight = sight_from(state, seat);
    const tk_picture whole = {own->pixels, TK_COLUMNS};
    if (tk_menu_is_open(&state->script)) {
        tk_paint_menu(whole, state, &sight);
        draw_enlarged(list, whole, 0, 0, zoom_for(list->width_px));
    } else if (sight.link == AG_LINK_SEEKING && state->script.where.chars[0]) {
        tk_paint_seeking(whole, &state->script, &sight);
        draw_enlarged(list, whole, 0, 0, zoom_for(list->width_px));
    } else if (state->script.mode == TK_SPLIT) {
        draw_split(state, own, list);
    } else {
        draw_single(state, own, list, seat);
    }
}
