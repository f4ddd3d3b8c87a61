/* The title's menu and the pause menu. */
#include "shell.h"

typedef enum {
    ONE_PLAYER,
    SKILL,
    TWO_PLAYERS,
    HOST,
    JOIN,
    CABLE,
    RADIO,
    QUIT,
    RESUME,
    LEAVE,
    ITEMS
} item;

static const ag_wire wires[ITEMS] = {
    [HOST] = AG_WIRE_HOST, [JOIN] = AG_WIRE_JOIN, [CABLE] = AG_WIRE_CABLE, [RADIO] = AG_WIRE_RADIO};

enum { FIRST_ROW = 33, ROW_PITCH = 10, MIDDLE = TK_COLUMNS / 2 };

static int list_items(const tk_script *script, item items[ITEMS]) {
    bool title = script->mode == TK_ATTRACT;
    const bool offered[ITEMS] = {
        [ONE_PLAYER] = title,
        [SKILL] = title,
        [TWO_PLAYERS] = title && !tk_uses_touch(script),
        [QUIT] = title && script->can_quit,
        [RESUME] = !title,
        [LEAVE] = !title,
    };
    int count = 0;
    for (item each = ONE_PLAYER; each < ITEMS; each++) {
        items[count] = each;
        count += wires[each] ? title && script->wires >> wires[each] & 1 : offered[each];
    }
    return count;
}

static void choose(tk_state *state, item chosen, ag_requests *requests) {
    tk_script *script = &state->script;
    if (chosen == ONE_PLAYER || chosen == TWO_PLAYERS) {
        tk_begin(state, chosen == ONE_PLAYER ? TK_SOLO : TK_SPLIT);
    } else if (chosen == SKILL) {
        script->skill = (script->skill + 1) % TK_SKILLS;
    } else if (chosen == JOIN) {
        script->typing = 1;
    } else if (wires[chosen]) {
        requests->open_wire = wires[chosen];
    } else if (chosen == QUIT) {
        requests->quit = true;
    } else if (chosen == RESUME) {
        script->paused = 0;
    } else if (script->mode == TK_LINKED) {
        requests->close_wire = true;
    } else {
        tk_begin(state, TK_ATTRACT);
    }
}

static void type_address(tk_script *script, const ag_menu_input *menu, ag_requests *requests) {
    if (menu->typed > ' ' || menu->erase) {
        script->beeps +=
            ag_text_type(&script->typed, AG_TEXT_CHARS, (char)(menu->erase ? 0 : menu->typed));
    } else if (menu->back) {
        script->typing = 0;
    } else if (menu->confirm && menu->key != AG_KEY_SPACE && script->typed.chars[0]) {
        requests->open_wire = AG_WIRE_JOIN;
        requests->address = script->typed;
    }
}

void tk_work_menu(tk_state *state, const ag_menu_input *menu, ag_requests *requests) {
    tk_script *script = &state->script;
    if (script->typing) {
        type_address(script, menu, requests);
        return;
    }
    item items[ITEMS];
    int count = list_items(script, items);
    int row = ag_floor((menu->at.y * TK_COLUMNS - FIRST_ROW) / ROW_PITCH);
    bool pointed = (menu->pointed || menu->clicked) && row >= 0 && row < count;
    int cursor = pointed ? row : ag_wrapi(script->cursor + menu->step_y, count);
    bool adjusted = items[cursor] == SKILL && menu->step_x;
    bool chosen = menu->confirm || (pointed && menu->clicked);
    script->beeps += cursor != script->cursor || adjusted || chosen;
    script->cursor = cursor;
    if (adjusted) {
        script->skill = ag_wrapi(script->skill + menu->step_x, TK_SKILLS);
    } else if (chosen) {
        choose(state, items[cursor], requests);
    } else if (menu->back) {
        script->paused = 0;
    }
}

/* A long one shows its end. */
static void paint_address(tk_picture picture, int top, const char *address, ag_colour ink) {
    while (tk_text_columns(address) > TK_COLUMNS - 6) {
        address++;
    }
    tk_box(picture, 2, top, TK_COLUMNS - 4, 11, tk_tank_inks[0][0]);
    tk_text(picture, MIDDLE, top + 3, 1, address, ink);
}

void tk_paint_seeking(tk_picture picture, const tk_script *script, const tk_sight *sight) {
    tk_paint(picture, sight);
    tk_box(picture, 0, TK_VIEW_ROWS, TK_COLUMNS, picture.rows, TK_PANEL);
    tk_text(picture, MIDDLE, 67, 1, script->hosting ? "TELL THEM TO JOIN" : "CALLING", TK_PALE);
    paint_address(picture, 75, script->where.chars, AG_WHITE);
    tk_text(picture, MIDDLE, 89, 1, "ESC: CANCEL", TK_GREY);
}

static void paint_typing(tk_picture picture, const tk_state *state) {
    const char *typed = state->script.typed.chars;
    tk_text(picture, MIDDLE, 39, 1, "TYPE THE ADDRESS", TK_PALE);
    paint_address(picture, 48, *typed ? typed : "HOST:PORT", *typed ? AG_WHITE : TK_GREY);
    tk_text(picture, MIDDLE, 69, 1, "ENTER: JOIN", TK_PALE);
    tk_text(picture, MIDDLE, 79, 1, "ESC: BACK", TK_PALE);
}

void tk_paint_menu(tk_picture picture, const tk_state *state, const tk_sight *sight) {
    static const char *const labels[ITEMS] = {
        "ONE PLAYER",    "",     "TWO PLAYERS", "HOST A GAME", "JOIN A GAME", "PLAY BY CABLE",
        "PLAY BY RADIO", "QUIT", "RESUME",      "LEAVE"};
    static const char *const skills[TK_SKILLS] = {"< EASY >", "< FAIR >", "< HARD >"};
    const tk_script *script = &state->script;
    tk_paint_arena(picture, sight);
    tk_dim(picture, 0, picture.rows);
    if (script->mode == TK_ATTRACT) {
        tk_text(picture, MIDDLE, 10, 3, "TANKS", AG_WHITE);
        tk_paint_tank(picture, 2, 12, 2, 0, tk_tank_inks[0]);
        tk_paint_tank(picture, TK_COLUMNS - 2 - TK_TANK_PX, 12, 6, 0, tk_tank_inks[1]);
    } else {
        tk_text(picture, MIDDLE, 14, 2, script->mode == TK_LINKED ? "STILL LIVE" : "PAUSED",
                AG_WHITE);
    }
    if (script->typing) {
        paint_typing(picture, state);
        return;
    }
    item items[ITEMS];
    for (int row = list_items(script, items) - 1; row >= 0; row--) {
        int top = FIRST_ROW + row * ROW_PITCH;
        if (row == script->cursor) {
            tk_box(picture, 14, top, TK_COLUMNS - 28, ROW_PITCH - 1, tk_tank_inks[0][0]);
        }
        tk_text(picture, MIDDLE, top + 2, 1,
                items[row] == SKILL ? skills[script->skill] : labels[items[row]],
                row == script->cursor ? AG_WHITE : TK_PALE);
    }
}
