/* Prints the firmware's memory as the Xtensa compiler lays it out, with PHANTOM in a linked duel.
 */
#include "../portable/system.h"
#include "console.h"
#include "phantom/phantom.h"

static void print(const char *name, size_t bytes) {
    system_print(ag_format("%s %d\n", name, (int)bytes).chars);
}

int main(void) {
    ag_list_desc desc = ph_game.screen(FW_MOST_WIDTH_PX);
    print("ram_bytes", sizeof(fw_console));
    print("ram.bands", (size_t)(FW_BANDS * desc.width_px * FW_BAND_ROWS) * sizeof(ag_colour));
    print("ram.list", ag_list_bytes(&desc));
    print("ram.state", ph_game.state_bytes);
    print("ram.snapshot", ph_game.versus->rules->state_bytes);
    print("ram.firmware", sizeof(fw_console) - FW_INTERNAL_BYTES);
    print("psram_bytes", sizeof(fw_annex));
    print("psram.art", ph_game.art_bytes(desc.width_px));
    return 0;
}
