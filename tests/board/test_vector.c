#include "check.h"
#include "owner.h"
#include "pie.h"
#include <stdlib.h>
#include <string.h>

enum { ROW_PX = 512 };

static ag_colour added(ag_colour a, ag_colour b) {
    return AG_565(ag_mini(ag_red(a) + ag_red(b), 31), ag_mini(ag_green(a) + ag_green(b), 63),
                  ag_mini(ag_blue(a) + ag_blue(b), 31));
}

TEST(any_span_equals_the_formula) {
    ag_random random = 1;
    pie_load_without(-1);
    for (int round = 0; round < 2000; round++) {
        _Alignas(16) ag_colour row[ROW_PX];
        ag_colour wanted[ROW_PX];
        int count = 1 + ag_random_below(&random, round % 4 ? 20 : 480);
        int first = ag_random_below(&random, ROW_PX - count + 1);
        ag_colour ink = (ag_colour)ag_random_bits(&random);
        bool adds = round % 3;
        for (int x = 0; x < ROW_PX; x++) {
            row[x] = wanted[x] = (ag_colour)ag_random_bits(&random);
        }
        for (int x = first; x < first + count; x++) {
            wanted[x] = adds ? added(row[x], ink) : ink;
        }
        fw_vector_span(row + first, count, ink, adds);
        assert_memory_equal(row, wanted, sizeof row);
    }
}

TEST(the_check_at_start_up_notices_any_arithmetic_that_is_missing) {
    int broken = 0;
    const char *name;
    for (int nth = 0; (name = pie_load_without(nth)); nth++) {
        /* Without the others, addresses go astray. */
        if (strncmp(name, "ee.", 3) == 0 && !strstr(name, ".ip")) {
            ag_kernels kernels;
            assert_false(fw_vector_adopt(&kernels));
            assert_ptr_equal(kernels.add, ag_kernels_at(0)->add);
            broken++;
        }
    }
    assert_true(broken > 20);
}

static rig *draw_every_game(void) {
    rig *r = rig_new(&fw_amoled216, 1);
    r->with_vectors = fw_vector_adopt;
    rig_boot(r);
    for (const ag_game *const *game = fw_games; *game; game++) {
        fw_message message = {0};
        fw_name_set(message.start.game, (*game)->name);
        fw_name_set(message.start.scene, (*game)->scenes[(*game)->showcase_scene]);
        rig_ask(r, FW_ASK_SCENE, message);
        rig_ask(r, FW_ASK_RUN, (fw_message){.run.frames = 1});
        dk_screen *desktop = desktop_screen_for(r);
        assert_panel_shows(r, desktop, r->console.stage.state);
        dk_screen_free(desktop);
    }
    return r;
}

TEST(every_game_is_the_same_on_the_vector_unit) {
    pie_load_without(-1);
    rig *r = draw_every_game();
    assert_string_equal(r->console.kernels.name, "pie");
    assert_int_equal(fw_console_faults(&r->console), 0);
    free(r);
}

TEST(a_vector_unit_that_differs_is_reported_and_not_used) {
    int nth = 0;
    while (strcmp(pie_load_without(nth), "ee.vmin.s16") != 0) {
        nth++;
    }
    rig *r = draw_every_game();
    assert_int_equal(rig_ask(r, FW_ASK_ABOUT, (fw_message){0}).about.faults, 1 << FW_FAULT_VECTOR);
    free(r);
}

RUN_TESTS(CASE(any_span_equals_the_formula),
          CASE(the_check_at_start_up_notices_any_arithmetic_that_is_missing),
          CASE(every_game_is_the_same_on_the_vector_unit),
          CASE(a_vector_unit_that_differs_is_reported_and_not_used))
