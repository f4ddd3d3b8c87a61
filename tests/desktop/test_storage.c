/* Saves and recordings on the disk. */
#include "afterglow/hash.h"
#include "check.h"
#include "desktop/home.h"
#include "desktop/live.h"
#include "desktop/tape.h"
#include "phantom/phantom.h"
#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[32];
static dk_error error;
static ph_state game;

static dk_home *open_home(void) {
    memcpy(folder, "storage-XXXXXX", sizeof "storage-XXXXXX");
    assert_non_null(mkdtemp(folder));
    dk_home *home = dk_home_open(&ph_game, folder, &error);
    ag_start start = {0};
    dk_home_load(home, &start);
    memset(&game, 0, sizeof game);
    ph_game.start(&game, &start);
    dk_home_begin(home, &game);
    return home;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
    return remove(path);
}

static void close_home(dk_home *home) {
    dk_home_free(home);
    assert_int_equal(nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

static int saved_credits(dk_home *home) {
    ag_start start = {0};
    dk_home_load(home, &start);
    static ph_script script;
    assert_int_equal(
        ag_save_read(ph_game.script, &script, PH_SAVE_VERSION, start.save, start.save_bytes),
        AG_FILE_OK);
    return script.career.credits;
}

TEST(a_program_that_dies_at_any_byte_of_a_save_leaves_the_old_one) {
    dk_home *home = open_home();
    game.script.career.credits = 100;
    assert_true(dk_home_save(home, &game, &error));
    game.script.career.credits = 200;
    const size_t whole = home->stored.count;
    for (size_t bytes = 0; bytes <= whole; bytes++) {
        if (fork() == 0) { /* the system kills it as the file reaches this size */
            signal(SIGXFSZ, _exit);
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
            _exit(!dk_home_save(home, &game, &error));
        }
        int status = 0;
        wait(&status);
        assert_int_equal(WEXITSTATUS(status), bytes < whole ? SIGXFSZ : 0);
        assert_int_equal(saved_credits(home), bytes < whole ? 100 : 200);
    }
    close_home(home);
}

TEST(a_damaged_or_newer_save_is_set_aside_and_never_overwritten) {
    dk_home *home = open_home();
    uint8_t bytes[2][AG_SAVE_MAX_BYTES];
    size_t counts[] = {ag_save_write(ph_game.script, &game, PH_SAVE_VERSION, bytes[0]) - 1,
                       ag_save_write(ph_game.script, &game, PH_SAVE_VERSION + 1, bytes[1])};
    for (int i = 0; i < 2; i++) {
        assert_true(dk_write_file(home->save_path, bytes[i], counts[i], &error));
        ag_start start = {0};
        dk_home_load(home, &start);
        assert_true(start.save_set_aside && !start.save);
        memset(&game, 0, sizeof game);
        ph_game.start(&game, &start);
        assert_string_equal(ph_scene_now(&game), "notice");
        game.script.career.credits = i + 1;
        assert_true(dk_home_save(home, &game, &error));
    }
    for (int i = 0; i < 2; i++) {
        dk_bytes kept;
        assert_true(dk_read_file(ag_format("%s/save-set-aside-%d.ags", home->folder, i + 1).chars,
                                 AG_SAVE_MAX_BYTES, &kept, &error));
        assert_int_equal(kept.count, counts[i]);
        assert_memory_equal(kept.bytes, bytes[i], counts[i]);
        free(kept.bytes);
    }
    close_home(home);
}

TEST(the_last_runs_are_kept_and_a_renamed_one_stays) {
    dk_home *home = open_home();
    ag_text renamed = ag_format("%s/best.agr", home->runs_folder);
    assert_true(dk_write_file(renamed.chars, "", 0, &error));
    for (int run = 0; run < DK_KEPT_RUNS + 3; run++) {
        assert_true(dk_play_live(&(dk_live_options){.game = &ph_game,
                                                    .start.scene = PH_SCREEN_FLIGHT,
                                                    .ticks = run + 1,
                                                    .headless = true,
                                                    .data_folder = folder},
                                 &error));
    }
    char *paths[DK_KEPT_RUNS];
    assert_int_equal(dk_home_runs(home, paths), DK_KEPT_RUNS);
    for (int age = 0; age < DK_KEPT_RUNS; age++) {
        dk_tape *tape = dk_tape_open(paths[age], (const ag_game *[]){&ph_game, NULL}, &error);
        assert_int_equal(tape->recording.ticks, DK_KEPT_RUNS + 3 - age);
        dk_tape_free(tape);
        free(paths[age]);
    }
    assert_int_equal(access(renamed.chars, F_OK), 0);
    close_home(home);
}

TEST(seeking_anywhere_gives_the_state_of_playing_through) {
    enum { TICKS = 4000 };
    dk_home *home = open_home();
    ag_text path = ag_format("%s/f.agr", folder);
    assert_true(dk_play_live(&(dk_live_options){.game = &ph_game,
                                                .start.bot = true,
                                                .ticks = TICKS,
                                                .headless = true,
                                                .record_path = path.chars},
                             &error));
    dk_tape *tape = dk_tape_open(path.chars, (const ag_game *[]){&ph_game, NULL}, &error);
    static uint32_t hashes[TICKS + 1];
    do {
        hashes[tape->head.tick] = tape->head.tick % 50 ? 0 : ag_crc32(0, tape->state, sizeof game);
    } while (dk_tape_step(tape));
    dk_tape_index(tape);
    assert_true(tape->chapter_count >= 2);
    ag_random random = 1;
    for (int seek = 0; seek < 100; seek++) {
        int tick = ag_random_below(&random, TICKS / 50 + 1) * 50;
        dk_tape_seek(tape, tick);
        assert_int_equal(ag_crc32(0, tape->state, sizeof game), hashes[tick]);
    }
    dk_tape_free(tape);
    close_home(home);
}

TEST(a_second_window_never_overwrites_what_the_first_saved) {
    dk_home *home = open_home();
    dk_home *second = dk_home_open(&ph_game, folder, &error);
    static ph_state other;
    other = game;
    dk_home_load(second, &(ag_start){0});
    dk_home_begin(second, &other);
    game.script.career.credits = 100;
    assert_true(dk_home_save(home, &game, &error));
    assert_true(dk_home_save(second, &other, &error)); /* it has nothing to save */
    other.script.career.credits = 7;
    assert_false(dk_home_save(second, &other, &error));
    assert_non_null(strstr(error.text, "save-set-aside-1.ags"));
    assert_int_equal(saved_credits(home), 100);
    assert_int_equal(saved_credits(second), 7);
    dk_home_free(second);
    close_home(home);
}

static void play_briefly(bool bot) {
    assert_true(dk_play_live(&(dk_live_options){.game = &ph_game,
                                                .start = {.scene = PH_SCREEN_FLIGHT, .bot = bot},
                                                .ticks = 5,
                                                .headless = true,
                                                .data_folder = folder},
                             &error));
}

TEST(neither_a_full_disk_nor_the_computers_play_pushes_out_a_run) {
    dk_home *home = open_home();
    for (int run = 0; run < DK_KEPT_RUNS; run++) {
        play_briefly(false);
    }
    play_briefly(true);
    if (fork() == 0) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, 0});
        play_briefly(false);
        _exit(0);
    }
    wait(NULL);
    char *paths[DK_KEPT_RUNS];
    assert_int_equal(dk_home_runs(home, paths), DK_KEPT_RUNS);
    for (int age = 0; age < DK_KEPT_RUNS; age++) {
        assert_non_null(strstr(paths[age], ag_format("/%06d_", DK_KEPT_RUNS - age).chars));
        free(paths[age]);
    }
    close_home(home);
}

RUN_TESTS(CASE(a_second_window_never_overwrites_what_the_first_saved),
          CASE(neither_a_full_disk_nor_the_computers_play_pushes_out_a_run),
          CASE(a_program_that_dies_at_any_byte_of_a_save_leaves_the_old_one),
          CASE(a_damaged_or_newer_save_is_set_aside_and_never_overwritten),
          CASE(the_last_runs_are_kept_and_a_renamed_one_stays),
          CASE(seeking_anywhere_gives_the_state_of_playing_through))
