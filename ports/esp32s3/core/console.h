/* The firmware, apart from the chip (system.h). Four tasks share one of these:
 *
 *   core 0   fw_console_turn, for ever: ticks, pictures, and questions from a computer
 *   core 1   the display's help when called, fw_sound_render and fw_senses_poll, most urgent first
 */
#ifndef FIRMWARE_CONSOLE_H
#define FIRMWARE_CONSOLE_H

#include "hands.h"
#include "launcher.h"
#include "remote.h"
#include "sound.h"
#include "stage.h"
#include "wire.h"

enum { FW_FONT_BYTES = 128 << 10 };

/* What may lie in PSRAM. It starts zeroed. */
typedef struct {
    fw_keeper keeper;
    fw_remote remote;
    fw_wire wire;
    fw_sound sound;
    fw_fonts fonts;
    _Alignas(8) uint8_t font_memory[FW_FONT_BYTES];
    _Alignas(8) uint8_t stage_memory[FW_EXTERNAL_BYTES];
} fw_annex;

/* It lies in internal RAM, and starts zeroed. */
typedef struct fw_console {
    const fw_board *board;
    fw_annex *annex;
    fw_settings settings;
    ag_kernels kernels;
    fw_display display;
    fw_stage stage;
    fw_senses senses;
    fw_hands hands;

    bool vector_differs;
    int stalls; /* in a row */
    drv_supply supply;
    bool warned_of_battery;
    uint32_t chip_faults;

    bool playing; /* the stage holds a player's game, not the launcher or a computer's job */
    void *confirmed;
    ag_menu_reader menu_reader;
    fw_launcher_view launcher;
    const char *note;
    int note_ticks;

    ag_pacer pacer;
    uint64_t paced_us;
    bool changed; /* since the last picture */
    int ticks_since_picture;
    uint32_t update_cycles; /* likewise */
    ag_meters meters;
    struct {
        uint64_t began_us, busy_us;
        int pictures;
    } metering;

    _Alignas(16) uint8_t stage_memory[FW_INTERNAL_BYTES];
} fw_console;

/* `with_vectors` is NULL, or fw_vector_adopt. */
void fw_console_start(fw_console *console, fw_annex *annex, const fw_board *board,
                      bool (*with_vectors)(ag_kernels *kernels));
/* Sleeps until there is something to do, and does it. */
void fw_console_turn(fw_console *console);

/* The rest is for remote.c. */

/* Saves and ends whatever the player is doing. */
void fw_console_leave(fw_console *console);
void fw_console_home(fw_console *console);
fw_staging fw_console_play(fw_console *console, const ag_game *game);
/* Stores it, restarts the panel and goes home. */
void fw_console_set_clock(fw_console *console, bool safe);
/* Submits and shows what is staged. `cost` may be NULL. */
bool fw_console_show(fw_console *console, ag_content content, fw_findings *findings, fw_cost *cost);
uint32_t fw_console_faults(const fw_console *console);

#endif
