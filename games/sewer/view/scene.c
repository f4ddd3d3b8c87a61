/* The status strip, and the words of each mode. */
#include "scene.h"

enum { LOGO_TOP_PX = 14, LOGO_LETTER_PX = 16, NUMBER_LEFT_PX = 2, LINE_PX = SW_LABEL_HEIGHT_PX };
enum { ABOVE_A_JUMP_PX = 38 }; /* so that a sign's words do not hide the hero */

uint8_t sw_label_column(const sw_label *label, uint8_t x) {
    uint8_t within = (uint8_t)(x - SW_LABEL_MARGIN_PX);
    uint8_t letter = within / SW_ADVANCE_PX;
    return letter < label->length
               ? sw_glyph_column(label->text[letter], (uint8_t)(within - letter * SW_ADVANCE_PX))
               : 0;
}

uint8_t sw_number_column(uint8_t status, uint8_t x) {
    uint8_t number = (uint8_t)(status - SW_STATUS_NUMBER);
    uint8_t within = (uint8_t)(x - NUMBER_LEFT_PX);
    return within < SW_ADVANCE_PX
               ? sw_glyph_column((char)('0' + number / 10), within)
               : sw_glyph_column((char)('0' + number % 10), (uint8_t)(within - SW_ADVANCE_PX));
}

static void centre(const sw_scene *scene, sw_label *label) {
    label->left_px = (int16_t)(scene->camera_px + (scene->view_px - sw_label_width_px(label)) / 2);
}

static void append(sw_label *label, char c) {
    if (c && label->length < SW_TEXT_CHARS) {
        label->text[label->length++] = c;
    }
}

static void append_number(sw_label *label, unsigned number) {
    if (number >= 10) {
        append_number(label, number / 10);
    }
    append(label, (char)('0' + number % 10));
}

sw_label *sw_scene_say(sw_scene *scene, uint8_t top_px, uint8_t ink, const SW_ROM char *text) {
    sw_label *label = scene->labels;
    while (label->length && label < scene->labels + SW_MAX_LABELS - 1) {
        label++;
    }
    *label = (sw_label){.top_px = top_px, .ink = ink};
    while (*text) {
        append(label, *text++);
    }
    centre(scene, label);
    return label;
}

static sw_label *quote(sw_scene *scene, uint8_t top_px, uint8_t ink, const char *text) {
    sw_label *label = sw_scene_say(scene, top_px, ink, SW_WORDS(""));
    for (int i = 0; i < SW_TEXT_CHARS; i++) {
        append(label, text[i]);
    }
    centre(scene, label);
    return label;
}

/* `whole` is 0 for a plain count. */
static void say_count(sw_scene *scene, uint8_t top_px, uint8_t ink, const SW_ROM char *text,
                      unsigned count, unsigned whole) {
    sw_label *label = sw_scene_say(scene, top_px, ink, text);
    append_number(label, count);
    if (whole) {
        append(label, '/');
        append_number(label, whole);
    }
    centre(scene, label);
}

static void add_logo(sw_scene *scene) {
    static const SW_ROM uint8_t letters[] = {0, 1, 2, 1, 3};
    int left_px = scene->camera_px + (scene->view_px - (int)sizeof letters * LOGO_LETTER_PX) / 2;
    for (uint8_t i = 0; i < 2 * sizeof letters; i++, left_px += SW_TILE_PX) {
        int art = SW_ART_LOGO + 2 * letters[i / 2] + i % 2;
        sw_scene_add(scene, left_px, LOGO_TOP_PX, art);
        sw_scene_add(scene, left_px, LOGO_TOP_PX + SW_TILE_PX, art + SW_ART_ROW);
    }
}

static void say_title(const sw_game *game, sw_scene *scene) {
    uint8_t number = game->level_number;
    add_logo(scene);
    sw_label *level = sw_scene_say(scene, 38, SW_INK_SILVER, SW_WORDS("  LEVEL "));
    append_number(level, number + 1U);
    append(level, ' ');
    append(level, number < game->progress.cleared && number + 1 < game->level_count ? '>' : ' ');
    level->text[0] = number > 0 ? '<' : ' ';
    centre(scene, level);
    quote(scene, 38 + LINE_PX, SW_INK_WHITE, game->level.name);
    if (number < game->progress.cleared) {
        say_count(scene, 38 + 2 * LINE_PX, SW_INK_GOLD, SW_WORDS("BEST "),
                  game->progress.best_coins[number], game->level_coins);
    }
    sw_scene_say(scene, 70, game->clock & 32 ? SW_INK_WHITE : SW_INK_LIME,
                 SW_WORDS("JUMP TO START"));
}

static void say_sign(const sw_game *game, sw_scene *scene) {
    const sw_thing *sign = &game->things[game->sign];
    int top_px = sw_thing_y_px(sign) - ABOVE_A_JUMP_PX - LINE_PX;
    sw_label *label = quote(scene, (uint8_t)(top_px < 0 ? sw_thing_y_px(sign) + 2 : top_px),
                            SW_INK_WHITE, game->sign_text);
    int width_px = sw_label_width_px(label);
    int left_px = sw_thing_x_px(sign) - width_px / 2;
    int last_px = scene->camera_px + scene->view_px - width_px;
    label->left_px = (int16_t)(left_px < scene->camera_px ? scene->camera_px
                               : left_px > last_px        ? last_px
                                                          : left_px);
}

static void say_ending(const sw_game *game, sw_scene *scene) {
    unsigned coins = 0;
    for (uint8_t i = 0; i < game->level_count; i++) {
        coins += game->progress.best_coins[i];
    }
    sw_scene_say(scene, 70, SW_INK_LIME, SW_WORDS("FRESH AIR AT LAST!"));
    if (game->mode_ticks > 60) {
        say_count(scene, 84, SW_INK_GOLD, SW_WORDS("COINS FOUND "), coins, 0);
    }
    if (game->mode_ticks > 120) {
        sw_scene_say(scene, 98, SW_INK_SILVER, SW_WORDS("NOW FOR A BATH."));
    }
    if (game->mode_ticks > 180) {
        sw_scene_say(scene, 112, SW_INK_WHITE, SW_WORDS("THE END"));
    }
}

static void say_mode(const sw_game *game, sw_scene *scene) {
    /* A card keeps to the half of the screen that the hero is not in. */
    uint8_t top_px = sw_px(game->hero.body.y) > SW_HEIGHT_PX / 2 ? 24 : 80;
    switch (game->mode) {
    case SW_MODE_TITLE:
        say_title(game, scene);
        break;
    case SW_MODE_READY:
        say_count(scene, top_px, SW_INK_LIME, SW_WORDS("LEVEL "), game->level_number + 1U, 0);
        quote(scene, top_px + LINE_PX, SW_INK_WHITE, game->level.name);
        break;
    case SW_MODE_PAUSE:
        sw_scene_say(scene, 44, SW_INK_LIME, SW_WORDS("  PAUSED  "));
        sw_scene_say(scene, 44 + LINE_PX, game->quitting ? SW_INK_STONE : SW_INK_WHITE,
                     game->quitting ? SW_WORDS("  RESUME  ") : SW_WORDS("> RESUME  "));
        sw_scene_say(scene, 44 + 2 * LINE_PX, game->quitting ? SW_INK_WHITE : SW_INK_STONE,
                     game->quitting ? SW_WORDS("> TITLE   ") : SW_WORDS("  TITLE   "));
        break;
    case SW_MODE_DEAD:
        sw_scene_say(scene, 56, SW_INK_RED, SW_WORDS("DOWN THE DRAIN"));
        break;
    case SW_MODE_CLEAR:
        sw_scene_say(scene, top_px, SW_INK_LIME,
                     game->coins == game->level_coins ? SW_WORDS("SPOTLESS!") : SW_WORDS("CLEAR!"));
        say_count(scene, top_px + LINE_PX, SW_INK_GOLD, SW_WORDS("COINS "), game->coins,
                  game->level_coins);
        break;
    case SW_MODE_ENDING:
        say_ending(game, scene);
        break;
    default:
        /* The Nano cannot both take the pause menu down and put a sign up in one frame. */
        if (game->sign != SW_NO_THING && game->mode_ticks > 0) {
            say_sign(game, scene);
        }
        break;
    }
}

static void show_count(uint8_t *rows, uint8_t art, uint8_t count) {
    rows[0] = art;
    rows[1] = SW_STATUS_NUMBER + count;
}

static void show_status(const sw_game *game, uint8_t *rows) {
    for (int i = 0; i < SW_HEARTS; i++) {
        rows[1 + i] = i < game->hero.hearts ? SW_ART_HEART : SW_ART_NO_HEART;
    }
    show_count(rows + 5, SW_ART_COIN, game->coins);
    show_count(rows + 13, SW_ART_DEPTH, game->level_number + 1);
    if (game->locks) {
        show_count(rows + 9, SW_ART_LOCKED, game->locks);
    }
    for (const sw_foe *foe = game->foes; foe < game->foes + SW_MAX_FOES; foe++) {
        if (foe->kind == SW_KING) {
            show_count(rows + 9, SW_ART_SLIME, foe->health);
        }
    }
}

void sw_scene_empty(uint8_t screen_px, sw_scene *scene) {
    __builtin_memset(scene, 0, offsetof(sw_scene, sprites));
    __builtin_memset(scene->status, SW_STATUS_BLANK, sizeof scene->status);
    scene->view_px = screen_px - SW_STRIP_PX;
}

void sw_scene_of(const sw_game *game, uint8_t screen_px, sw_scene *scene) {
    sw_scene_empty(screen_px, scene);
    scene->camera_px = sw_camera_px(game, scene->view_px);
    scene->clock = game->clock;
    show_status(game, scene->status);
    say_mode(game, scene);
    sw_scene_add_cast(game, scene);
}
