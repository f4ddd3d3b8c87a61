#include "afterglow/game.h"
#include "afterglow/hash.h"
#include "afterglow/random.h"
#include "check.h"
#include <math.h>

TEST(maths_agrees_with_the_c_library) {
    for (int i = -2000; i <= 2000; i++) {
        float v = i * 0.006F;
        assert_float_equal(ag_sin(v), sinf(v), 2e-5);
        assert_float_equal(ag_cos(v), cosf(v), 2e-5);
        assert_float_equal(ag_sqrt(expf(v)) / sqrtf(expf(v)), 1, 1e-5);
        assert_float_equal(ag_reciprocal(expf(v)) * expf(v), 1, 1e-5);
        assert_float_equal(ag_atan2(sinf(v / 4), cosf(v / 4)), v / 4, 1e-3);
    }
    assert_int_equal(ag_to_int(1e30F), 1 << 29);
    assert_int_equal(ag_to_int(-INFINITY), -(1 << 29));
}

TEST(a_basis_stays_square_through_an_hour_of_turns) {
    ag_random random = 1;
    ag_basis basis = ag_basis_facing(ag_v3(0, 0, 0), ag_v3(0, 0, 0));
    for (int tick = 0; tick < 60 * 3600; tick++) {
        ag_vec3 turn = ag_scale(ag_random_in_cube(&random), 0.05F);
        basis = ag_basis_turned(&basis, turn.x, turn.y, turn.z);
    }
    assert_float_equal(ag_dot(ag_cross(basis.right, basis.up), basis.ahead), 1, 1e-4);
    assert_float_equal(ag_dot(basis.right, basis.ahead), 0, 1e-4);
}

TEST(the_crc_is_that_of_zip) {
    assert_int_equal(ag_crc32(0, (const uint8_t *)"123456789", 9), 0xCBF43926);
}

TEST(text_is_formatted_cut_and_wrapped) {
    assert_string_equal(ag_format("%s %03d %d%% %c", "A", 7, INT32_MIN, 'z').chars,
                        "A 007 -2147483648% z");
    ag_text wide = ag_format("%09d%09d%09d%09d%09d%09d%09d", 1, 2, 3, 4, 5, 6, 7);
    assert_int_equal(ag_text_length(ag_format("%s%s", wide.chars, wide.chars).chars),
                     AG_TEXT_CHARS);
    assert_int_equal(ag_text_line("one two three", 9), 7);
    assert_int_equal(ag_text_line("unbreakable", 4), 4);
}

TEST(there_are_sixty_ticks_a_second_at_any_refresh_rate) {
    const int rates_mhz[] = {24000, 30000, 50000,  59940,  60000,
                             60050, 75000, 120000, 144000, 240000};
    for (int i = 0; i < AG_COUNT(rates_mhz); i++) {
        ag_pacer pacer = {0};
        ag_random random = 1;
        int ticks = 0;
        int uneven = 0;
        int64_t last_us = 0;
        for (int64_t frame = 1; frame <= rates_mhz[i] / 10; frame++) {
            int64_t now_us = frame * 1000000000 / rates_mhz[i] + ag_random_below(&random, 1000);
            int due = ag_pacer_ticks(&pacer, (uint32_t)(now_us - last_us));
            ticks += due;
            uneven += due != 1;
            last_us = now_us;
        }
        assert_in_range(ticks, 5998, 6002);
        assert_true(ag_absi(rates_mhz[i] - 60000) > 100 || uneven < 10);
    }
    assert_in_range(ag_pacer_ticks(&(ag_pacer){0}, 3000000), AG_PACER_MAX_TICKS - 1,
                    AG_PACER_MAX_TICKS);
}

RUN_TESTS(CASE(maths_agrees_with_the_c_library),
          CASE(a_basis_stays_square_through_an_hour_of_turns), CASE(the_crc_is_that_of_zip),
          CASE(text_is_formatted_cut_and_wrapped),
          CASE(there_are_sixty_ticks_a_second_at_any_refresh_rate))
