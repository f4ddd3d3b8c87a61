/* Submit on two cores, with a real thread as the second. */
#include "afterglow/paint.h"
#include "bands.h"
#include "check.h"
#include "chores.h"
#include "phantom/phantom.h"
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES = 60, TICKS_APART = 7 };

static fw_chores chores;
static int stopping, times_helped;

static void *help(void *unused) {
    while (!__atomic_load_n(&stopping, __ATOMIC_RELAXED)) {
        __atomic_fetch_add(&times_helped, fw_chores_help(&chores), __ATOMIC_RELAXED);
        sched_yield();
    }
    return NULL;
}

static bool put_off(void *port, ag_chore *chore, int ready_rows) {
    assert_true(fw_chores_add(port, chore, ready_rows));
    return true;
}

static void show(const ph_state *state, void *art, ag_list *list, ag_colour *pixels) {
    const int size_px = list->width_px;
    ag_list_begin(list);
    ph_game.draw(state, (ag_content){0}, art, list, 0);
    assert_int_equal(list->dropped, 0);
    for (int top = 0, bottom; top < size_px; top = bottom) {
        bottom = fw_band_bottom(top, size_px);
        while (!fw_chores_do(&chores, bottom < size_px ? bottom : AG_CHORE_DONE)) {
            sched_yield();
        }
        ag_paint(list, &(ag_band){pixels + top * size_px, size_px, top, bottom - top},
                 ag_kernels_best());
    }
}

/* Each list holds the last frame's items and nodes, which a band that came too soon would show. */
static void compare_frames(const char *scene, int size_px) {
    const ag_list_desc desc = ph_game.screen(size_px);
    const size_t picture_bytes = (size_t)size_px * size_px * sizeof(ag_colour);
    ag_list lists[2];
    void *memory[2];
    ag_colour *pictures[2];
    for (int i = 0; i < 2; i++) {
        ag_list_init(&lists[i], &desc, memory[i] = malloc(ag_list_bytes(&desc)));
        pictures[i] = malloc(picture_bytes);
    }
    lists[1].put_off = put_off;
    lists[1].port = &chores;
    void *art = malloc(ph_game.art_bytes(size_px));
    ph_game.art_init(art, size_px);
    ag_start start = {.scene = ag_game_scene(&ph_game, scene), .seed = 3, .bot = true};
    ph_state *state = calloc(1, sizeof *state);
    ph_game.start(state, &start);
    for (int tick = 1; tick <= FRAMES * TICKS_APART; tick++) {
        ag_requests requests;
        ag_cues cues;
        ag_game_tick(&ph_game, state, (ag_content){0}, &(ag_input){0}, NULL, &requests, &cues);
        if (tick % TICKS_APART == 0) {
            show(state, art, &lists[0], pictures[0]);
            show(state, art, &lists[1], pictures[1]);
            assert_true(memcmp(pictures[0], pictures[1], picture_bytes) == 0);
        }
    }
    for (int i = 0; i < 2; i++) {
        free(memory[i]);
        free(pictures[i]);
    }
    free(art);
    free(state);
}

TEST(chores_done_only_as_their_rows_are_due_give_the_same_pictures) {
    compare_frames("wall", 480);
    compare_frames("course", 240);
    compare_frames("fight", 750);
}

TEST(so_do_chores_that_two_cores_race_for) {
    pthread_t helper;
    assert_int_equal(pthread_create(&helper, NULL, help, NULL), 0);
    for (int round = 0; round < 20 && __atomic_load_n(&times_helped, __ATOMIC_RELAXED) < FRAMES;
         round++) {
        compare_frames("fight", 480);
    }
    __atomic_store_n(&stopping, 1, __ATOMIC_RELAXED);
    pthread_join(helper, NULL);
    assert_true(times_helped > 0);
}

RUN_TESTS(CASE(chores_done_only_as_their_rows_are_due_give_the_same_pictures),
          CASE(so_do_chores_that_two_cores_race_for))
