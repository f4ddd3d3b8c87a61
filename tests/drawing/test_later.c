/* Drawing that is left for later. */
#include "afterglow/chores.h"
#include "afterglow/image.h"
#include "sheet.h"
#include <string.h>

typedef struct {
    int count;
    struct {
        ag_point from, to;
        ag_colour ink;
        ag_style style;
    } each[20];
} lines;

static ag_chore *waiting;
static int ready_rows;

static bool put_off(void *port, ag_chore *chore, int rows) {
    waiting = chore;
    ready_rows = rows;
    return true;
}

static lines any_lines(void) {
    lines some = {.count = any_between(0, AG_COUNT(some.each))};
    for (int i = 0; i < some.count; i++) {
        some.each[i].from = any_point(-200);
        some.each[i].to = any_point(-200);
        some.each[i].ink = any_colour();
        some.each[i].style = any_between(AG_SOLID, AG_SMOOTH);
    }
    return some;
}

static void draw_lines(ag_list *on, const void *data) {
    const lines *some = data;
    for (int i = 0; i < some->count; i++) {
        ag_draw_line(on, some->each[i].from, some->each[i].to, some->each[i].ink,
                     some->each[i].style);
    }
}

typedef enum { DIRECTLY, ON_THE_SPOT, PUT_OFF } way;

static void draw_three_lots(uint32_t seed, way how) {
    chance = ag_scramble(seed);
    sheet_begin_by_chance();
    list.put_off = how == PUT_OFF ? put_off : NULL;
    ag_list_line_width(&list, (float)any_between(1, 3));
    lines some = any_lines();
    draw_lines(&list, &some);
    some = any_lines();
    int top = any_between(-5, HEIGHT + 5);
    if (how == DIRECTLY) {
        ag_rect clip = list.clip;
        ag_list_viewport(&list,
                         (ag_rect){clip.left, ag_maxi(clip.top, top), clip.right, clip.bottom});
        draw_lines(&list, &some);
        ag_list_viewport(&list, clip);
    } else {
        ag_draw_later(&list, &(ag_later){draw_lines, &some, sizeof some, top, 3 * some.count});
    }
    ag_list_line_width(&list, 1);
    some = any_lines();
    draw_lines(&list, &some);
}

TEST(it_is_the_same_as_drawing_at_once_and_the_rows_above_need_not_wait) {
    static ag_colour direct[HEIGHT][WIDTH];
    int rows_not_waiting = 0;
    for (uint32_t seed = 1; seed <= 150; seed++) {
        draw_three_lots(seed, DIRECTLY);
        ag_load load = ag_list_load(&list);
        sheet_paint();
        memcpy(direct, painted, sizeof direct);

        draw_three_lots(seed, ON_THE_SPOT);
        assert_int_equal(ag_list_load(&list).line_px, load.line_px);
        memcpy(wanted, direct, sizeof wanted);
        sheet_check();

        draw_three_lots(seed, PUT_OFF);
        memcpy(wanted, direct, sizeof wanted);
        sheet_paint();
        int rows = ag_mini(ready_rows, HEIGHT);
        assert_memory_equal(painted, wanted, rows * sizeof wanted[0]);
        rows_not_waiting += rows;
        assert_int_equal(waiting->step(waiting), AG_CHORE_DONE);
        sheet_check();
    }
    assert_true(rows_not_waiting > 150 * HEIGHT / 4);
}

static void draw_too_much(ag_list *on, const void *data) {
    static const ag_colour white = AG_WHITE;
    ag_draw_image(on, &(ag_image){.pixels = &white, .width_px = 1, .height_px = 1}, 0, 9, AG_SOLID);
    ag_list_whole_screen(on);
    for (int x = 0; x < 40; x++) {
        ag_draw_rect(on, (ag_rect){x, 0, x + 1, 6}, AG_WHITE, AG_SOLID);
    }
}

TEST(what_outgrows_its_room_is_counted_and_harms_nothing_after_it) {
    sheet_begin();
    list.put_off = NULL;
    ag_draw_later(&list, &(ag_later){draw_too_much, .top = 5, .max_items = 1});
    ag_draw_rect(&list, (ag_rect){0, 0, 1, 1}, AG_WHITE, AG_SOLID);
    assert_int_equal(list.dropped, 2 + 8);
    list.dropped = 0;
    want(0, 0, AG_WHITE, AG_SOLID);
    for (int x = 0; x < 32; x++) {
        want(x, 5, AG_WHITE, AG_SOLID);
    }
    sheet_check();

    while (list.count < list.max_items) {
        ag_draw_rect(&list, (ag_rect){0, 0, 1, 1}, AG_WHITE, AG_SOLID);
    }
    ag_draw_later(&list, &(ag_later){draw_too_much, .max_items = 100});
    assert_int_equal(list.dropped, 2 + 40);
    list.dropped = 0;
    sheet_check();
}

RUN_TESTS(CASE(it_is_the_same_as_drawing_at_once_and_the_rows_above_need_not_wait),
          CASE(what_outgrows_its_room_is_counted_and_harms_nothing_after_it))
