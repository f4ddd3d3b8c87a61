/* Lets the computer play a scene, and prints a line of figures for each frame.
 *
 * The input is words: the scene, the seed, the number of ticks, and whether to paint each band a
 * second time, stage by stage. Any more are a script field's name, an index and a value to hold it
 * at. The functions named measured_ are the frame's whole work, for callgrind to count. */
#include "afterglow/digest.h"
#include "afterglow/hash.h"
#include "afterglow/listener.h"
#include "stage.h"
#include "system.h"

#define MEASURED __attribute__((noinline))

#ifdef FIRMWARE_BANDS
#include "../../ports/esp32s3/core/bands.h"
#include "../../ports/esp32s3/core/chores.h"
#define BAND_BOTTOM fw_band_bottom
static fw_chores chores;

static bool put_off(void *port, ag_chore *chore, int ready_rows) {
    return fw_chores_add(port, chore, ready_rows);
}
#else
#define BAND_BOTTOM(top, height_px) ((top) + s.band_rows)
#endif

enum { MOST_HOLDS = 16 };

typedef struct {
    const ag_field *field;
    int index, value;
} hold;

static char job[1024];
static char *unread = job;
static stage s;
static ag_cues cues;
static ag_synth synth;
static hold holds[MOST_HOLDS];

static const char *next_word(void) {
    const char *word = unread;
    while (*unread > ' ') {
        unread++;
    }
    if (*unread) {
        *unread++ = 0;
    }
    return word;
}

static int next_number(void) {
    int number = 0;
    for (const char *digit = next_word(); *digit; digit++) {
        number = number * 10 + *digit - '0';
    }
    return number;
}

static bool read_holds(void) {
    for (hold *each = holds; *unread && each < holds + MOST_HOLDS - 1; each++) {
        const char *name = next_word();
        each->field =
            ag_field_named(GAME.script, (const uint8_t *)name, (size_t)ag_text_length(name));
        each->index = next_number();
        each->value = next_number();
        if (!each->field) {
            return false;
        }
    }
    return true;
}

MEASURED void measured_update(void) {
    static const ag_input nobody;
    ag_requests requests = {0};
    cues.count = 0;
    GAME.direct(s.state, &nobody, &requests);
    for (const hold *each = holds; each->field; each++) {
        ag_field_set(each->field, s.state, each->index, (uint32_t)each->value);
    }
    GAME.step(s.state, (ag_content){0}, &cues);
}

MEASURED void measured_submit(void) {
    ag_list_begin(&s.list);
    GAME.draw(s.state, (ag_content){0}, s.art, &s.list, 0);
}

MEASURED void measured_paint(const ag_kernels *kernels) { ag_paint(&s.list, &s.band, kernels); }

static void print_figure(const char *name, uint32_t value) {
    system_print(ag_format(" %s=%d", name, (int)value).chars);
}

static uint32_t since(uint32_t began) { return system_instructions(system_clock() - began); }

/* Returns the picture's hash. */
static uint32_t paint(bool by_stage) {
    const ag_kernels *kernels = ag_kernels_best();
    uint32_t spent[AG_STAGE_COUNT] = {0};
    uint32_t whole = 0;
    _Alignas(4) ag_digest digest = {0};
    s.band.top = 0;
    for (int number = 0; s.band.top < s.list.height_px; number++, s.band.top += s.band.rows) {
        s.band.rows = BAND_BOTTOM(s.band.top, s.list.height_px) - s.band.top;
#ifdef FIRMWARE_BANDS
        int bottom = s.band.top + s.band.rows;
        uint32_t before = system_clock();
        fw_chores_do(&chores, bottom < s.list.height_px ? bottom : AG_CHORE_DONE);
        uint32_t chore = since(before);
        whole += chore;
        print_figure(ag_format("chores%d", number).chars, chore);
#endif
        uint32_t began = system_clock();
        measured_paint(kernels);
        uint32_t band = since(began);
        whole += band;
        print_figure(ag_format("band%d.%d", number, s.band.rows).chars, band);
        ag_digest_band(&digest, &s.list, &s.band);
        if (by_stage) {
            ag_paint_timed(&s.list, &s.band, kernels, system_clock, spent);
        }
    }
    print_figure("paint", whole);
    for (int i = 0; by_stage && i < AG_STAGE_COUNT; i++) {
        print_figure(ag_format("paint.%s", ag_stage_names[i]).chars, system_instructions(spent[i]));
    }
    return ag_hash_halfwords(AG_HASH_START, digest.parts, AG_DIGEST_PARTS);
}

static uint32_t count_glow_px(void) {
    uint32_t lit_px = 0;
    s.band.rows = s.band_rows;
    int band_px = s.band.stride_px * s.band_rows;
    for (s.band.top = 0; s.band.top < s.list.height_px; s.band.top += s.band_rows) {
        ag_kernels_best()->fill(s.band.pixels, band_px, AG_BLACK);
        ag_paint_stage(&s.list, &s.band, ag_kernels_best(), AG_STAGE_GLOW);
        for (int i = 0; i < band_px; i++) {
            lit_px += s.band.pixels[i] != AG_BLACK;
        }
    }
    return lit_px;
}

static void play_frame(uint32_t tick, bool by_stage) {
    uint32_t began = system_clock();
    measured_update();
    uint32_t update = since(began);
    began = system_clock();
    measured_submit();
    uint32_t submit = since(began);
    began = system_clock();
    uint32_t sound_hash = ag_listen(&synth, &cues, tick);
    uint32_t sound = since(began);

    system_print(GAME.scene_now(s.state));
    print_figure("update", update);
    print_figure("submit", submit);
    print_figure("sound", sound);
    print_figure("sound_hash", sound_hash >> 1);
    print_figure("hash", ag_hash_word(GAME.hash(s.state), paint(by_stage)) >> 1);
    ag_load load = ag_list_load(&s.list);
    print_figure("line_pixels", (uint32_t)load.line_px);
    print_figure("smooth_line_pixels", (uint32_t)load.smooth_line_px);
    if (by_stage) {
        print_figure("canopy_pixels", count_glow_px());
    }
    print_figure("glyphs", (uint32_t)load.glyphs);
    print_figure("items", (uint32_t)s.list.count);
    print_figure("dropped", (uint32_t)s.list.dropped);
#ifdef EXTRA_FIGURE
    int EXTRA_FIGURE(const void *state);
    print_figure("extra", (uint32_t)EXTRA_FIGURE(s.state));
#endif
    system_print("\n");
}

int main(void) {
    system_read_input(job, sizeof job - 1);
    int scene = ag_game_scene(&GAME, next_word());
    ag_start start = {.scene = scene, .bot = true, .seed = (uint32_t)next_number()};
    uint32_t ticks = (uint32_t)next_number();
    bool by_stage = next_number();
    if (scene < 0 || !read_holds()) {
        system_print("no such scene or field\n");
        return 1;
    }
    stage_set(&s);
#ifdef FIRMWARE_BANDS
    s.list.put_off = put_off;
    s.list.port = &chores;
#endif
    ag_synth_init(&synth, GAME.sounds, GAME.sound_count, AG_LISTENER_RATE_HZ);
    GAME.start(s.state, &start);
    for (uint32_t tick = 0; tick < ticks; tick++) {
        play_frame(tick, by_stage);
    }
    return 0;
}
