#include "afterglow/input.h"

enum { REPEAT_AFTER_TICKS = 24, REPEAT_EVERY_TICKS = 6 };

/* A press that slides farther than this share of the screen is not a click. */
#define CLICK_SLOP 0.08F
#define STICK_PUSHED 0.6F

ag_text ag_key_name(int key) {
    static const char *const from_enter[] = {"ENTER", "ESC",  "BKSP", "TAB", "SPACE", "-",
                                             "=",     "[",    "]",    "\\",  "#",     ";",
                                             "'",     "TICK", ",",    ".",   "/",     "CAPS"};
    static const char *const from_insert[] = {"INS",   "HOME",  "PG UP", "DEL",    "END", "PG DN",
                                              "RIGHT", "LEFT",  "DOWN",  "UP",     "NUM", "NUM /",
                                              "NUM *", "NUM -", "NUM +", "NUM ENT"};
    static const char *const from_ctrl[] = {"L CTRL", "L SHIFT", "L ALT", "L META",
                                            "R CTRL", "R SHIFT", "R ALT", "R META"};
    enum { INSERT = 73, PAD_1 = 89 };
    if (key >= AG_KEY_A && key < AG_KEY_1) {
        return ag_format("%c", 'A' + key - AG_KEY_A);
    }
    if (key >= AG_KEY_1 && key < AG_KEY_ENTER) {
        return ag_format("%d", (key - AG_KEY_1 + 1) % 10);
    }
    if (key >= AG_KEY_ENTER && key < AG_KEY_ENTER + AG_COUNT(from_enter)) {
        return ag_format("%s", from_enter[key - AG_KEY_ENTER]);
    }
    if (key >= INSERT && key < PAD_1) {
        return ag_format("%s", from_insert[key - INSERT]);
    }
    if (key >= PAD_1 && key < PAD_1 + 10) {
        return ag_format("NUM %d", (key - PAD_1 + 1) % 10);
    }
    if (key >= AG_KEY_LEFT_CTRL && key < AG_KEY_LEFT_CTRL + AG_COUNT(from_ctrl)) {
        return ag_format("%s", from_ctrl[key - AG_KEY_LEFT_CTRL]);
    }
    return key ? ag_format("KEY %d", key) : ag_format("NONE");
}

static int new_key(const ag_input *now, const ag_input *last) {
    for (int word = 0; word < AG_COUNT(now->keys); word++) {
        uint32_t fresh = now->keys[word] & ~last->keys[word];
        if (fresh) {
            return word * 32 + 31 - __builtin_clz(fresh);
        }
    }
    return 0;
}

static int push(const ag_input *input, int key, uint32_t button, float stick) {
    return ag_key_down(input, key) || input->pad_buttons & button || stick > STICK_PUSHED;
}

static void read_steps(ag_menu_reader *reader, const ag_input *input, ag_menu_input *menu) {
    int x = push(input, AG_KEY_RIGHT, AG_PAD_RIGHT, input->left_stick.x) -
            push(input, AG_KEY_LEFT, AG_PAD_LEFT, -input->left_stick.x);
    int y = push(input, AG_KEY_DOWN, AG_PAD_DOWN, input->left_stick.y) -
            push(input, AG_KEY_UP, AG_PAD_UP, -input->left_stick.y);
    y = input->board_keys & AG_BOARD_SHIFT ? 1 : y;
    reader->held_ticks =
        x == reader->held_x && y == reader->held_y && (x || y) ? reader->held_ticks + 1 : 0;
    bool repeats =
        reader->held_ticks >= REPEAT_AFTER_TICKS && reader->held_ticks % REPEAT_EVERY_TICKS == 0;
    menu->step_x = x != reader->held_x || repeats ? x : 0;
    menu->step_y = y != reader->held_y || repeats ? y : 0;
    menu->step_y = input->wheel ? ag_clampi(-input->wheel, -1, 1) : menu->step_y;
    reader->held_x = x;
    reader->held_y = y;
}

static void read_pointer(ag_menu_reader *reader, const ag_input *input, ag_menu_input *menu) {
    const ag_input *last = &reader->last;
    bool was_down = last->touches[0].down || last->mouse_buttons & AG_MOUSE_LEFT;
    bool down = input->touches[0].down || input->mouse_buttons & AG_MOUSE_LEFT;
    menu->at = last->touches[0].down ? last->touches[0].at : input->mouse;
    menu->at = input->touches[0].down ? input->touches[0].at : menu->at;
    /* A mouse that was held jumps when it is let go, which is not the player pointing. */
    bool moved = input->mouse.x != last->mouse.x || input->mouse.y != last->mouse.y;
    if (down && !was_down) {
        reader->pressed_at = menu->at;
        reader->pressing = true;
    }
    menu->pointed = (down && reader->pressing) || (moved && input->device == AG_DEVICE_MOUSE);
    ag_vec2 slide = {menu->at.x - reader->pressed_at.x, menu->at.y - reader->pressed_at.y};
    menu->clicked = !down && reader->pressing && ag_length2d(slide) < CLICK_SLOP;
    reader->pressing = reader->pressing && down;
}

ag_menu_input ag_menu_read(ag_menu_reader *reader, const ag_input *input) {
    ag_menu_input menu = {.key = new_key(input, &reader->last), .typed = input->typed};
    uint32_t pad = input->pad_buttons & ~reader->last.pad_buttons;
    uint32_t board = input->board_keys & ~reader->last.board_keys;
    menu.confirm = menu.key == AG_KEY_ENTER || menu.key == AG_KEY_PAD_ENTER ||
                   menu.key == AG_KEY_SPACE || pad & (AG_PAD_SOUTH | AG_PAD_START) ||
                   board & AG_BOARD_ACTION;
    menu.back = menu.key == AG_KEY_ESCAPE || pad & AG_PAD_EAST || board & AG_BOARD_MENU ||
                input->mouse_buttons & ~reader->last.mouse_buttons & AG_MOUSE_RIGHT;
    menu.erase = menu.key == AG_KEY_BACKSPACE || pad & AG_PAD_WEST;
    read_steps(reader, input, &menu);
    read_pointer(reader, input, &menu);
    reader->last = *input;
    return menu;
}
