#include "player.h"

#include "check.h"
#include <string.h>

void player_start(player *p, ag_device device, const char *scene, uint32_t seed) {
    ag_start start = {.seed = seed,
                      .save = p->save_bytes ? p->save : NULL,
                      .save_bytes = p->save_bytes,
                      .can_quit = true,
                      .has_replays = true};
    start.scene = ag_game_scene(&ph_game, scene);
    assert_true(start.scene >= 0);
    memset(&p->state, 0, sizeof p->state);
    p->input = (ag_input){.device = device};
    ph_game.start(&p->state, &start);
    player_wait(p, 1);
}

void player_wait(player *p, int ticks) {
    while (ticks--) {
        ag_game_tick(&ph_game, &p->state, (ag_content){0}, &p->input, NULL, &p->requests, &p->cues);
        if (p->requests.save) {
            assert_null(ag_schema_check(ph_game.script, &p->state));
            p->save_bytes = ag_save_write(ph_game.script, &p->state, PH_SAVE_VERSION, p->save);
        }
    }
}

static void let_go(player *p) {
    p->input = (ag_input){.device = p->input.device, .mouse = p->input.mouse};
    player_wait(p, 1);
}

/* Each device takes its own part. */
static void tap(player *p, int key, uint32_t pad_button, uint32_t board_key, ag_vec2 at_units) {
    ag_input *input = &p->input;
    ag_vec2 at = {at_units.x / PH_UNITS, at_units.y / PH_UNITS};
    ag_key_set(input, key, input->device == AG_DEVICE_KEYS);
    input->pad_buttons = input->device == AG_DEVICE_PAD ? pad_button : 0;
    input->board_keys = input->device == AG_DEVICE_BOARD ? board_key : 0;
    input->mouse = input->device == AG_DEVICE_MOUSE ? at : input->mouse;
    input->mouse_buttons = input->device == AG_DEVICE_MOUSE ? AG_MOUSE_LEFT : 0;
    input->touches[0] = (ag_touch){input->device == AG_DEVICE_TOUCH, at};
    player_wait(p, 1);
    let_go(p);
}

void player_tap_key(player *p, int key) {
    ag_key_set(&p->input, key, true);
    player_wait(p, 1);
    let_go(p);
}

static ag_vec2 middle_of(ag_box box) {
    return ag_v2(box.left + box.width / 2, box.top + box.height / 2);
}

static bool points(const player *p) {
    return p->input.device == AG_DEVICE_MOUSE || p->input.device == AG_DEVICE_TOUCH;
}

/* A breadth-first search over real presses, each made on a copy of the game. */
void player_reach(player *p, int item) {
    static const int keys[] = {AG_KEY_DOWN, AG_KEY_UP, AG_KEY_RIGHT, AG_KEY_LEFT};
    static const uint32_t buttons[] = {AG_PAD_DOWN, AG_PAD_UP, AG_PAD_RIGHT, AG_PAD_LEFT};
    static player found[PH_MAX_ITEMS + 1];
    bool seen[PH_MAX_ITEMS] = {0};
    found[0] = *p;
    seen[p->state.script.menu.cursor] = true;
    int at = 0;
    for (int count = 1; found[at].state.script.menu.cursor != item; at++) {
        for (int way = 0; way < 4; way++) {
            found[count] = found[at];
            tap(&found[count], keys[way], buttons[way], AG_BOARD_SHIFT, ag_v2(0, 0));
            int cursor = found[count].state.script.menu.cursor;
            count += !seen[cursor];
            seen[cursor] = true;
        }
        assert_true(at + 1 < count);
    }
    *p = found[at];
}

void player_choose(player *p, const char *label) {
    ph_page page;
    ph_page_of(&page, &p->state.script);
    for (int i = 0; i < page.count; i++) {
        const ph_item *item = &page.items[i];
        if (strcmp(item->action == PH_DO_TYPE ? item->value : item->label, label) == 0) {
            if (!points(p)) {
                player_reach(p, i);
            }
            tap(p, AG_KEY_ENTER, AG_PAD_SOUTH, AG_BOARD_ACTION,
                ag_v2(item->box.left + item->box.width - 9, item->box.top + 9));
            return;
        }
    }
    fail_msg("%s has no \"%s\"", ph_scene_now(&p->state), label);
}

void player_pause(player *p) {
    let_go(p);
    if (p->input.device == AG_DEVICE_MOUSE) {
        p->input.mouse_buttons = AG_MOUSE_MIDDLE;
        player_wait(p, 3);
        let_go(p);
    } else {
        tap(p, AG_KEY_ESCAPE, AG_PAD_START, AG_BOARD_MENU, middle_of(PH_PAUSE_BOX));
    }
}

/* How far to push a stick for these controls, as a share of its travel: right and down. */
static ag_vec2 push_for(ph_controls wanted, float dead_zone) {
    float length = ag_max(ag_length2d(ag_v2(wanted.yaw, wanted.pitch)), 0.01F);
    float soft = PH_STICK_SOFTNESS;
    float share =
        (ag_sqrt(soft * soft + 4 * (1 - soft) * ag_min(length / PH_STICK_FULL, 1)) - soft) /
        (2 * (1 - soft));
    float reach = ag_mix(dead_zone, 1, share) / length;
    return ag_v2(wanted.yaw * reach, -wanted.pitch * reach);
}

static ag_touch finger(bool down, ag_vec2 at_units) {
    return (ag_touch){down, {at_units.x / PH_UNITS, at_units.y / PH_UNITS}};
}

void player_fly(player *p, ph_controls wanted) {
    const ph_controls *now = &p->state.script.controls[0];
    ag_input *input = &p->input;
    int more_throttle =
        (wanted.throttle > now->throttle + 8) - (wanted.throttle < now->throttle - 8);
    bool fire = wanted.buttons & PH_FIRE;
    bool gun = wanted.buttons & PH_GUN;
    ag_vec2 push = push_for(wanted, PH_STICK_DEAD_ZONE / PH_STICK_TRAVEL);
    push = ag_v2(push.x * PH_STICK_TRAVEL, push.y * PH_STICK_TRAVEL);
    if (input->device == AG_DEVICE_KEYS) {
        const bool down[PH_KEYS] = {
            [PH_KEY_UP] = wanted.pitch > ag_maxi(now->pitch - 1, 3),
            [PH_KEY_DOWN] =
                wanted.pitch<ag_mini(now->pitch + 1, -3), [PH_KEY_RIGHT] = wanted.yaw> ag_maxi(
                    now->yaw - 1, 3),
            [PH_KEY_LEFT] = wanted.yaw < ag_mini(now->yaw + 1, -3),
            [PH_KEY_FASTER] = (more_throttle > 0),
            [PH_KEY_SLOWER] = (more_throttle < 0),
            [PH_KEY_FIRE] = fire,
            [PH_KEY_GUN] = gun};
        for (int key = 0; key < PH_KEYS; key++) {
            ag_key_set(input, p->state.script.settings.keys[key], down[key]);
        }
    } else if (input->device == AG_DEVICE_PAD) {
        input->left_stick = push_for(wanted, 0.16F);
        input->right_stick.y = -more_throttle;
        input->pad_buttons = (fire ? AG_PAD_RIGHT_TRIGGER : 0) | (gun ? AG_PAD_LEFT_TRIGGER : 0);
    } else if (input->device == AG_DEVICE_MOUSE) {
        ag_vec2 knob = p->state.director.reins.mouse_stick; /* the screen shows it */
        input->mouse_travel = ag_v2((push.x - knob.x) / 300, (push.y - knob.y) / 300);
        input->wheel = p->state.flight.tick % 4 ? 0 : more_throttle;
        input->mouse_buttons = (fire ? AG_MOUSE_LEFT : 0) | (gun ? AG_MOUSE_RIGHT : 0);
    } else {
        bool board = input->device == AG_DEVICE_BOARD;
        input->touches[0] = finger(true, input->touches[0].down ? ag_v2(330 + push.x, 260 + push.y)
                                                                : ag_v2(330, 260));
        input->touches[1] =
            finger(true, ag_v2(30, PH_GAUGE_TOP + PH_GAUGE_HEIGHT * (1 - wanted.throttle / 63.0F)));
        input->touches[2] = finger(fire && !board, middle_of(PH_FIRE_BOX));
        input->touches[3] = finger(gun, middle_of(PH_GUN_BOX));
        input->board_keys = fire && board ? AG_BOARD_ACTION : 0;
    }
    player_wait(p, 1);
}

void player_fly_out(player *p, int rating) {
    ph_pilot mind;
    ph_pilot_start(&mind, rating, 1);
    for (int tick = 0; p->state.script.menu.screen == PH_SCREEN_FLIGHT; tick++) {
        assert_true(tick < 10 * 60 * 60);
        if (p->state.script.sortie.stage == PH_STAGE_FIGHT &&
            p->state.flight.ending == PH_UNDECIDED) {
            player_fly(p, ph_pilot_fly(&mind, &p->state.flight, &p->state.script.tuning, 0));
        } else {
            let_go(p);
        }
    }
}
