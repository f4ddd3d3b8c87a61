/* Recordings and saves, on a small script of their own. */
#include "afterglow/random.h"
#include "afterglow/recording.h"
#include "afterglow/save.h"
#include "check.h"
#include <stdlib.h>
#include <string.h>

typedef struct {
    int32_t sticks[3];
    float speed;
    uint32_t bits;
    int32_t added;
} script;

static const ag_field fields[] = {
    {"stick", AG_FIELD_INT, offsetof(script, sticks), 4, 3, true, -63, 63},
    {"speed", AG_FIELD_FLOAT, offsetof(script, speed), 4, 1, true, 0, 1000},
    {"bits", AG_FIELD_BITS, offsetof(script, bits), 4, 1, false, 0, 0},
    {"added", AG_FIELD_INT, offsetof(script, added), 4, 1, true, 0, 9},
};
static const ag_schema first = {fields, 3, sizeof(script)};
/* A later version has lost one field and gained one. */
static const ag_schema later = {fields + 1, 3, sizeof(script)};

enum { TICKS = 200 };

static script history[TICKS];
static uint8_t file[16384];
static size_t file_bytes, room;
static ag_recording recording;

static bool store(void *user, const uint8_t *bytes, size_t count) {
    size_t fits = count < room - file_bytes ? count : room - file_bytes;
    memcpy(file + file_bytes, bytes, fits);
    file_bytes += fits;
    return fits == count;
}

static void record(uint32_t seed, size_t disk_bytes) {
    static ag_recorder recorder;
    ag_random random = seed;
    script now = {0};
    file_bytes = 0;
    room = disk_bytes;
    ag_recorder_begin(&recorder, "toy", 3, &first, store, NULL);
    for (int tick = 0; tick < TICKS; tick++) {
        int stick = ag_random_below(&random, 3);
        now.sticks[stick] = ag_random_below(&random, 127) - 63;
        now.speed = tick % 9 ? now.speed : ag_random_between(&random, 0, 1000);
        now.bits = tick % 5 ? now.bits ^ 0x80000000U : ag_random_bits(&random);
        history[tick] = now;
        if (tick == 70) {
            ag_recorder_chapter(&recorder, "TWO");
            ag_recorder_content(&recorder, (const uint8_t *)"map", 3);
        }
        ag_recorder_tick(&recorder, &now, tick);
    }
    ag_recorder_end(&recorder);
}

static ag_file_status open_with(const ag_schema *schema, size_t bytes, int version) {
    script scratch;
    ag_file_status status = ag_recording_open(&recording, file, bytes);
    return status == AG_FILE_OK ? ag_recording_bind(&recording, schema, version, &scratch) : status;
}

static void check_history(void) {
    ag_playhead head = {0};
    script now = {0};
    uint32_t checked = 0;
    for (uint32_t tick = 0; ag_recording_next(&recording, &head, &now); tick++) {
        assert_memory_equal(&now, &history[tick], sizeof now);
        assert_int_equal(head.content_bytes, tick < 70 ? 0 : 3);
        assert_string_equal(ag_recording_title(&recording, &head).chars, tick < 70 ? "" : "TWO");
        if (ag_recording_checksum(&recording, &head, &checked)) {
            assert_int_equal(checked, tick);
        }
        assert_true(tick - checked <= 60);
    }
    assert_int_equal(head.tick, recording.ticks);
}

TEST(a_recording_gives_back_every_value) {
    for (uint32_t seed = 0; seed < 50; seed++) {
        record(seed, sizeof file);
        assert_int_equal(open_with(&first, file_bytes, 3), AG_FILE_OK);
        assert_false(recording.cut_off);
        assert_int_equal(recording.ticks, TICKS);
        check_history();
    }
}

TEST(a_disk_that_fills_at_any_byte_leaves_every_whole_second) {
    record(1, sizeof file);
    size_t whole = file_bytes;
    uint32_t last_ticks = 0;
    for (size_t bytes = 0; bytes < whole; bytes++) {
        record(1, bytes);
        ag_file_status status = open_with(&first, file_bytes, 3);
        assert_int_equal(status, recording.ticks ? AG_FILE_OK : AG_FILE_EMPTY);
        assert_true(recording.cut_off);
        assert_in_range(recording.ticks, last_ticks, last_ticks + 60);
        last_ticks = recording.ticks;
        if (status == AG_FILE_OK) {
            check_history();
        }
    }
    assert_int_equal(last_ticks, TICKS);
}

TEST(any_flipped_bit_in_a_recording_is_refused) {
    record(2, sizeof file);
    for (size_t bit = 0; bit < file_bytes * 8; bit++) {
        file[bit / 8] ^= 1 << bit % 8;
        assert_int_equal(open_with(&first, file_bytes, 3),
                         bit < 64 ? AG_FILE_FOREIGN : AG_FILE_DAMAGED);
        file[bit / 8] ^= 1 << bit % 8;
    }
}

TEST(a_later_game_plays_it_and_an_earlier_one_refuses) {
    record(3, sizeof file);
    assert_int_equal(open_with(&first, file_bytes, 2), AG_FILE_NEWER);
    assert_int_equal(open_with(&later, file_bytes, 4), AG_FILE_OK);
    for (int tick = 0; tick < TICKS; tick++) {
        memset(history[tick].sticks, 0, sizeof history[tick].sticks);
    }
    check_history();
}

TEST(a_value_out_of_range_is_refused_before_playing) {
    ag_field narrow[3] = {fields[0], fields[1], fields[2]};
    narrow[0].high = 50;
    record(4, sizeof file);
    assert_int_equal(open_with(&(ag_schema){narrow, 3, sizeof(script)}, file_bytes, 3),
                     AG_FILE_DAMAGED);
}

TEST(a_save_is_read_by_name_and_only_if_whole) {
    const script saved = {{1, -2, 3}, 4.5F, 6, 7};
    const script before = {{9, 9, 9}, 9, 9, 9};
    size_t bytes = ag_save_write(&first, &saved, 1, file);
    script now = before;
    assert_int_equal(ag_save_read(&first, &now, 0, file, bytes), AG_FILE_NEWER);
    for (size_t bit = 0; bit < bytes * 8; bit++) {
        assert_int_not_equal(ag_save_read(&first, &now, 1, file, bit / 8), AG_FILE_OK);
        file[bit / 8] ^= 1 << bit % 8;
        assert_int_not_equal(ag_save_read(&first, &now, 1, file, bytes), AG_FILE_OK);
        file[bit / 8] ^= 1 << bit % 8;
    }
    assert_memory_equal(&now, &before, sizeof now);
    assert_int_equal(ag_save_read(&later, &now, 2, file, bytes), AG_FILE_OK);
    assert_memory_equal(&now, (&(script){{9, 9, 9}, 4.5F, 9, 9}), sizeof now);
    assert_int_equal(ag_save_read(&first, &now, 1, file, bytes), AG_FILE_OK);
    assert_memory_equal(&now, (&(script){{1, -2, 3}, 4.5F, 9, 9}), sizeof now);
}

TEST(a_later_value_that_cannot_be_zero_does_not_spoil_a_recording) {
    ag_field grown[] = {fields[0], fields[1], fields[2], fields[3]};
    grown[3].low = 4;
    const ag_schema schema = {grown, 4, sizeof(script)};
    record(1, sizeof file);
    assert_int_equal(open_with(&schema, file_bytes, 3), AG_FILE_OK);
    script now = {0};
    assert_true(ag_recording_next(&recording, &(ag_playhead){0}, &now));
    assert_true(now.added == 4 && now.bits == history[0].bits);
}

RUN_TESTS(CASE(a_later_value_that_cannot_be_zero_does_not_spoil_a_recording),
          CASE(a_recording_gives_back_every_value),
          CASE(a_disk_that_fills_at_any_byte_leaves_every_whole_second),
          CASE(any_flipped_bit_in_a_recording_is_refused),
          CASE(a_later_game_plays_it_and_an_earlier_one_refuses),
          CASE(a_value_out_of_range_is_refused_before_playing),
          CASE(a_save_is_read_by_name_and_only_if_whole))
