#include "hands.h"

#include "system.h"

enum { HOLD_TICKS = 3 * AG_TICKS_PER_SECOND / 2 };

#define STIRRED_G 0.15F

/* Once a tick is too seldom to see a contact bounce. */
bool fw_key_is_down(const fw_board *board, fw_key key) {
    return board->keys[key].pin != FW_NO_PIN &&
           fw_pin_is_high(board->keys[key].pin) == board->keys[key].high_when_down;
}

/* The power chip times its own key. The pin stands in only if there is no such chip to ask. */
static drv_power read_menu_key(fw_hands *hands, const fw_board *board, const fw_sensed *sensed) {
    if (sensed->works[FW_POWER] || (board->has_power_chip && !sensed->failed[FW_POWER])) {
        return sensed->power;
    }
    int before = hands->menu_key_ticks;
    bool down = fw_key_is_down(board, FW_KEY_MENU);
    hands->menu_key_ticks = down ? ag_mini(before + 1, HOLD_TICKS + 1) : 0;
    return (drv_power){.tapped = !down && before > 0 && before < HOLD_TICKS,
                       .held = hands->menu_key_ticks == HOLD_TICKS};
}

static bool is_stirred(fw_hands *hands, ag_vec2 tilt) {
    ag_vec2 change = {tilt.x - hands->resting_tilt.x, tilt.y - hands->resting_tilt.y};
    bool stirred = ag_length2d(change) > STIRRED_G;
    hands->resting_tilt = stirred ? tilt : hands->resting_tilt;
    return stirred;
}

ag_input fw_hands_read(fw_hands *hands, const fw_board *board, const fw_sensed *sensed,
                       ag_rect picture) {
    const ag_input untouched = {
        .device = AG_DEVICE_BOARD, .has_tilt = sensed->works[FW_TILT], .tilt = sensed->tilt};
    ag_input input = untouched;
    drv_power menu_key = read_menu_key(hands, board, sensed);
    input.board_keys = (fw_key_is_down(board, FW_KEY_ACTION) ? AG_BOARD_ACTION : 0U) |
                       (fw_key_is_down(board, FW_KEY_SHIFT) ? AG_BOARD_SHIFT : 0U) |
                       (menu_key.tapped ? AG_BOARD_MENU : 0U);
    bool pressing = input.board_keys || menu_key.held;
    float width_px = (float)(picture.right - picture.left);
    for (int i = 0; i < DRV_CONTACTS; i++) {
        const fw_finger *finger = &sensed->fingers[i];
        input.touches[i] = (ag_touch){finger->down || finger->landed,
                                      {((float)(finger->x_px - picture.left) + 0.5F) / width_px,
                                       ((float)(finger->y_px - picture.top) + 0.5F) / width_px}};
        pressing |= input.touches[i].down;
    }
    /* Tilting keeps a screen awake, but a board in a pocket must not wake. */
    bool stirred = is_stirred(hands, sensed->tilt) && !hands->ignoring;
    hands->idle_ticks = pressing || stirred ? 0 : hands->idle_ticks + 1;
    hands->going_home = menu_key.held && !hands->ignoring;
    hands->ignoring &= pressing;
    return hands->ignoring ? untouched : input;
}
