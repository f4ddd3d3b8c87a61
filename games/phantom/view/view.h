/* Drawing. It reads the state and never changes it. */
#ifndef PHANTOM_VIEW_H
#define PHANTOM_VIEW_H

#include "../content/looks.h"
#include "../phantom.h"
#include "afterglow/chores.h"

typedef enum { PH_SMALL, PH_MEDIUM, PH_LARGE, PH_FONTS } ph_font;

/* The instruments' levels, out of AG_FULL_LEVEL. */
enum { PH_GHOST = 6, PH_FAINT = 12, PH_DIM = 18, PH_PLAIN = 25, PH_BRIGHT = 32 };

/* Each part remembers what it was made for, and is made again when that changes. */
typedef struct {
    int size_px;
    ag_font fonts[PH_FONTS];

    bool has_sky;
    int sky_kind;
    uint32_t sky_seed;
    ag_sky_map sky;
    ph_star stars[PH_STARS];
    int ramp_tint; /* -1 when the ramp is out of date */

    bool ramp_darkened;
    ag_sky_ramp ramp;

    const ag_glow *guest_canopy, *fitted_from;
    ag_glow canopy;
    ag_pool canopy_memory;

    uint8_t drawing_crc[4];
    ag_glow drawing;
    ag_pool drawing_memory;
} ph_art;

ag_list_desc ph_screen_for(int size_px);
size_t ph_art_bytes(int size_px);
void ph_art_init(ph_art *art, int size_px);
void ph_art_use_canopy(ph_art *art, const ag_glow *baked);
/* Bakes it if it is new. NULL goes back to the ship's own. */
void ph_art_use_drawing(ph_art *art, const ph_canopy_drawing *drawing);
void ph_draw_frame(const ph_state *state, ph_art *art, ag_list *list, bool from_outside);

/* What every part of the view needs for one frame. */
typedef struct {
    const ph_script *script;
    const ph_show *show;
    const ph_flight *flight;
    const ph_art *art;
    const ph_palette *palette;
    ag_list *list;
    ag_canvas flat, bent;
    int own, foe;     /* the sides */
    int power;        /* scales the instruments' levels as they come on */
    bool behind_menu; /* a flight, which is then drawn bare and dark */
    float danger;     /* from the wall, 0 to 1 */
    float redness;    /* of the sky, from the wall or a hit */
} ph_view;

typedef enum { PH_THROUGH_CANOPY, PH_IN_MIRROR, PH_FROM_OUTSIDE } ph_viewpoint;

/* art.c */
void ph_art_prepare_sky(ph_art *art, const ph_script *script, float redness, bool darkened,
                        const ag_list *list);
const ag_glow *ph_art_prepare_canopy(ph_art *art, int ship);

/* space.c, arena_view.c, things.c, effects.c */
void ph_draw_stars(const ph_view *view, const ag_camera *camera, int count);
void ph_draw_motes(const ag_camera *camera, ag_vec3 velocity);
void ph_draw_arena(const ph_view *view, const ag_camera *camera, ph_viewpoint viewpoint);
void ph_draw_things(const ph_view *view, const ag_camera *camera, ph_viewpoint viewpoint);
void ph_draw_ship(const ph_view *view, const ag_camera *camera, int kind, int colour,
                  ag_mesh_pose pose);
void ph_draw_trails(const ph_view *view, const ag_camera *camera, ph_viewpoint viewpoint);
void ph_draw_blasts(const ph_view *view, const ag_camera *camera, ph_viewpoint viewpoint);
/* From near explosions, 0 to 1. It washes out faint lines, which pays for drawing the explosions.
 */
float ph_dazzle(const ph_view *view, const ag_camera *camera);

/* instruments.c, radar.c, markers.c, messages.c */
void ph_draw_instruments(const ph_view *view);
void ph_draw_radar_dial(const ph_view *view);
void ph_draw_radar_contacts(const ph_view *view);
void ph_draw_markers(const ph_view *view, const ag_camera *camera);
void ph_draw_messages(const ph_view *view);
void ph_draw_radio(const ph_view *view);
void ph_draw_touch_controls(const ph_view *view);
void ph_draw_control_guide(const ph_view *view, float top, int level);

/* pages.c, bracket.c */
void ph_draw_page(const ph_view *view);
void ph_draw_bracket(const ph_view *view);
/* On a turntable, about `radius` units across each way. */
void ph_show_ship(const ph_view *view, int kind, int colour, ag_vec2 at, float radius, float way);

/* link_pages.c */
void ph_draw_friend(const ph_view *view);
void ph_draw_address(const ph_view *view);
void ph_draw_seeking(const ph_view *view);
void ph_draw_lobby(const ph_view *view);
void ph_draw_unlinked(const ph_view *view);
void ph_draw_score(const ph_view *view, float y);
void ph_draw_link_notice(const ph_view *view);

/* lettering.c */
static inline ag_colour ph_ink(const ph_view *view, int level) {
    return ag_fade(view->palette->instruments,
                   ag_mini(level, AG_FULL_LEVEL) * view->power / AG_FULL_LEVEL);
}

/* Steady, if the player has asked for less flashing. */
bool ph_blink(const ph_view *view, int period_ticks);
void ph_text(const ph_view *view, const ag_canvas *canvas, ph_font font, ag_vec2 at, ag_align align,
             const char *text, int level);
void ph_centred(const ph_view *view, ph_font font, float y, const char *text, int level);
/* Dark letters on a lit block. */
void ph_label(const ph_view *view, const ag_canvas *canvas, ph_font font, ag_vec2 at,
              ag_align align, const char *text, int level);
/* Wrapped and centred, showing only the first `letters`. */
void ph_paragraph(const ph_view *view, ph_font font, float top, int columns, const char *text,
                  int letters, int level);
/* Large, slanted lettering. */
void ph_banner(const ph_view *view, float middle_y, float height, const char *text, int level);
void ph_meter(const ph_view *view, const ag_canvas *canvas, ag_box box, float share, int level);

#endif
