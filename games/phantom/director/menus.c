/* Moves the cursor and presses items, for every device alike. */
#include "../phantom.h"

enum { SEED_DIGITS = 6, ADDRESS_CHARS = 76 };

const int32_t ph_usual_keys[PH_KEYS] = {AG_KEY_UP,          AG_KEY_DOWN,        AG_KEY_LEFT,
                                        AG_KEY_RIGHT,       AG_KEY_LETTER('A'), AG_KEY_LETTER('D'),
                                        AG_KEY_LETTER('W'), AG_KEY_LETTER('S'), AG_KEY_SPACE,
                                        AG_KEY_LETTER('F'), AG_KEY_LETTER('R'), AG_KEY_LEFT_SHIFT};

void ph_beep_once(ph_script *script, ph_beep beep) {
    script->menu.beep = (int32_t)beep;
    script->menu.beeps++;
}

static void set_stage_for(ph_state *state, ph_screen screen) {
    ph_sortie *sortie = &state->script.sortie;
    bool is_setting =
        screen == PH_SCREEN_SETTINGS || screen == PH_SCREEN_CONTROLS || screen == PH_SCREEN_KEYS;
    if (screen == PH_SCREEN_TITLE) {
        if (sortie->stage != PH_STAGE_ATTRACT) {
            ph_fly_attract(state);
        }
    } else if (screen != PH_SCREEN_FLIGHT && screen != PH_SCREEN_PAUSE && !is_setting) {
        sortie->stage = PH_STAGE_SKY;
    }
}

void ph_open(ph_state *state, ph_screen screen) {
    ph_script *script = &state->script;
    int from = script->menu.screen;
    script->menu.screen = (int32_t)screen;
    script->menu.awaited_key = 0;
    state->director.reader.pressing = false; /* a finger that was steering is no click */
    state->director.naming_for_friend = from == PH_SCREEN_FRIEND;
    script->menu.draft =
        screen == PH_SCREEN_CALLSIGN ? script->career.callsign : (ph_callsign){{0}};
    set_stage_for(state, screen);
    ph_page page;
    ph_page_of(&page, script);
    script->menu.cursor = page.first;
    for (int i = 0; i < page.count; i++) { /* coming back, the cursor is where it was left */
        if (page.items[i].action == PH_DO_OPEN && page.items[i].argument == from) {
            script->menu.cursor = i;
        }
    }
}

static ag_vec2 middle_of(ag_box box) {
    return ag_v2(box.left + box.width / 2, box.top + box.height / 2);
}

/* The nearest item in a direction, going round the edge of the screen if need be. */
static int neighbour(const ph_page *page, int cursor, int step_x, int step_y) {
    ag_vec2 from = middle_of(page->items[cursor].box);
    int best = cursor;
    float best_cost = 1e9F;
    for (int i = 0; i < page->count; i++) {
        ag_vec2 to = middle_of(page->items[i].box);
        float along = (to.x - from.x) * (float)step_x + (to.y - from.y) * (float)step_y;
        float aside = ag_abs(step_x ? to.y - from.y : to.x - from.x - 1);
        float cost = (along < 0 ? along + PH_UNITS : along) * 8 + aside;
        if (ag_abs(along) > 1 && (step_y || aside < 1) && cost < best_cost) {
            best = i;
            best_cost = cost;
        }
    }
    return best;
}

static void change(ph_script *script, const ph_item *item, int step) {
    int32_t *value = (int32_t *)((char *)script + item->argument);
    bool is_level = item->choices > PH_FULL_VOLUME; /* silence must not wrap round to full volume */
    *value = is_level ? ag_clampi(*value + step, 0, item->choices - 1)
                      : item->least + ag_wrapi(*value - item->least + step, item->choices);
}

static bool type(ph_script *script, char letter) {
    ph_menu *menu = &script->menu;
    if (menu->screen == PH_SCREEN_ADDRESS) {
        return ag_text_type(&script->link.typed, ADDRESS_CHARS, letter);
    }
    ag_text text = ph_callsign_text(menu->draft);
    bool took = ag_text_type(
        &text, menu->screen == PH_SCREEN_SEED ? SEED_DIGITS : PH_CALLSIGN_LETTERS, letter);
    menu->draft = ph_callsign_from(text.chars);
    return took;
}

static ph_beep press(ph_state *state, const ph_item *item, int step) {
    ph_script *script = &state->script;
    switch (item->action) {
    case PH_DO_OPEN:
        ph_open(state, (ph_screen)item->argument);
        break;
    case PH_DO_BACK:
        ph_go_back(state);
        return PH_BEEP_BACK;
    case PH_DO_NEXT:
        ph_go_on(state);
        break;
    case PH_DO_CHANGE:
        change(script, item, step);
        return PH_BEEP_MOVE;
    case PH_DO_NEW_ENTRY:
        ph_begin_entry(state);
        break;
    case PH_DO_COURSE:
        ph_fly_course(state, PH_PRACTICE);
        break;
    case PH_DO_REPLAYS:
        state->director.requests.open_replays = true;
        break;
    case PH_DO_QUIT:
        state->director.requests.quit = true;
        break;
    case PH_DO_TYPE:
    case PH_DO_ERASE:
        return type(script, (char)item->argument) ? PH_BEEP_MOVE : PH_BEEP_REFUSE;
    case PH_DO_COLOUR:
        script->career.colour = item->argument;
        break;
    case PH_DO_SHUFFLE:
        script->menu.draft = ph_callsign_from(
            ag_format("%06d", (int)(ag_random_bits(&state->director.random) % (PH_LAST_SEED + 1)))
                .chars);
        break;
    case PH_DO_REPAIR:
        ph_repair(&script->career, &script->tuning, item->argument);
        if (ph_repairable(&script->career, &script->tuning, 1) == 0) {
            ph_open(state, PH_SCREEN_HANGAR);
        }
        return PH_BEEP_PAY;
    case PH_DO_BIND:
        script->menu.awaited_key = item->argument + 1;
        break;
    case PH_DO_USUAL_KEYS:
        __builtin_memcpy(script->settings.keys, ph_usual_keys, sizeof ph_usual_keys);
        break;
    case PH_DO_LEAVE_FLIGHT:
        ph_leave_flight(state);
        break;
    case PH_DO_OPEN_WIRE:
        state->director.requests.open_wire = (ag_wire)item->argument;
        break;
    }
    return PH_BEEP_ACCEPT;
}

static void use(ph_state *state, const ph_item *item, int step) {
    ph_beep_once(&state->script, item->disabled ? PH_BEEP_REFUSE : press(state, item, step));
    state->director.requests.save = true;
}

/* A key that has another job swaps with this one, so that no job is left without a key. */
static void bind(ph_state *state, const ag_menu_input *menu) {
    ph_script *script = &state->script;
    bool cancelled = menu->back || menu->clicked || (menu->confirm && !menu->key);
    if (!cancelled && !menu->key) {
        return;
    }
    int32_t *keys = script->settings.keys;
    int job = script->menu.awaited_key - 1;
    for (int other = 0; !cancelled && other < PH_KEYS; other++) {
        keys[other] = keys[other] == menu->key ? keys[job] : keys[other];
    }
    keys[job] = cancelled ? keys[job] : menu->key;
    script->menu.awaited_key = 0;
    state->director.requests.save = true;
    ph_beep_once(script, cancelled ? PH_BEEP_BACK : PH_BEEP_ACCEPT);
}

static void move_cursor(ph_script *script, int cursor) {
    if (cursor != script->menu.cursor) {
        script->menu.cursor = cursor;
        ph_beep_once(script, PH_BEEP_MOVE);
    }
}

/* The item that a typed character or a shortcut key stands for, or NULL. */
static const ph_item *shortcut(const ph_page *page, const ag_menu_input *menu) {
    int letter = menu->typed >= 'a' && menu->typed <= 'z' ? menu->typed - 'a' + 'A' : menu->typed;
    for (const ph_item *item = page->items; item < page->items + page->count; item++) {
        if ((item->action == PH_DO_TYPE && item->argument == letter) ||
            (item->action == PH_DO_ERASE && menu->erase)) {
            return item;
        }
    }
    return NULL;
}

/* Returns whether the pointer pressed something. */
static bool point(ph_state *state, const ph_page *page, const ag_menu_input *menu) {
    ag_vec2 at = {menu->at.x * PH_UNITS, menu->at.y * PH_UNITS};
    for (int i = 0; (menu->pointed || menu->clicked) && i < page->count; i++) {
        const ph_item *item = &page->items[i];
        ag_box reach = {item->box.left - 2, item->box.top - 3, item->box.width + 4,
                        item->box.height + 6};
        if (ag_box_holds(reach, at)) {
            move_cursor(&state->script, i);
            ag_box value = ph_value_box(item);
            if (menu->clicked) {
                use(state, item,
                    at.x > value.left - 10 && at.x < value.left + value.width / 2 ? -1 : 1);
            }
            return menu->clicked;
        }
    }
    return false;
}

void ph_work_menu(ph_state *state, const ag_menu_input *menu, ag_device device) {
    ph_script *script = &state->script;
    if (script->menu.awaited_key) {
        bind(state, menu);
        return;
    }
    ph_page page;
    ph_page_of(&page, script);
    script->menu.cursor = ag_mini(script->menu.cursor, page.count - 1);
    if (point(state, &page, menu)) {
        return;
    }
    const ph_item *item = &page.items[script->menu.cursor];
    const ph_item *typed = shortcut(&page, menu);
    if (typed) {
        script->menu.cursor = menu->typed ? page.first : script->menu.cursor;
        use(state, typed, 1);
    } else if (menu->back) {
        use(state, &(ph_item){.action = PH_DO_BACK}, 1);
    } else if (menu->confirm) { /* on the ship page, the ship is the page's whole question */
        bool takes_ship = script->menu.screen == PH_SCREEN_SHIP && item->action == PH_DO_CHANGE &&
                          device != AG_DEVICE_BOARD;
        use(state, takes_ship ? &(ph_item){.action = PH_DO_NEXT} : item, 1);
    } else if (menu->step_x && item->action == PH_DO_CHANGE) {
        use(state, item, menu->step_x);
    } else if (menu->step_y && device == AG_DEVICE_BOARD) { /* one key must reach everything */
        move_cursor(script, (script->menu.cursor + 1) % page.count);
    } else if (menu->step_x || menu->step_y) {
        move_cursor(script, neighbour(&page, script->menu.cursor, menu->step_y ? 0 : menu->step_x,
                                      menu->step_y));
    }
}
