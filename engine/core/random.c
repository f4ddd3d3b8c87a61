#include "afterglow/random.h"

ag_vec3 ag_random_in_cube(ag_random *random) {
    float x = ag_random_between(random, -1, 1);
    float y = ag_random_between(random, -1, 1);
    return ag_v3(x, y, ag_random_between(random, -1, 1));
}

ag_vec3 ag_random_direction(ag_random *random) {
    for (;;) { /* the cube's corners would bunch the directions */
        ag_vec3 point = ag_random_in_cube(random);
        float squared = ag_dot(point, point);
        if (squared <= 1 && squared > 0.01F) {
            return ag_unit(point);
        }
    }
}

#define STEP_X 0x8DA6B343U
#define STEP_Y 0xD8163841U
#define STEP_Z 0xCB1AB31FU

static float noise_along_x(uint32_t corner, float x) {
    return ag_mix((float)(int32_t)(ag_scramble(corner) >> 16),
                  (float)(int32_t)(ag_scramble(corner + STEP_X) >> 16), x);
}

static float noise_on_face(uint32_t corner, float x, float y) {
    return ag_mix(noise_along_x(corner, x), noise_along_x(corner + STEP_Y, x), y);
}

static float noise_octave(uint32_t seed, ag_vec3 at) {
    int cell_x = ag_floor(at.x);
    int cell_y = ag_floor(at.y);
    int cell_z = ag_floor(at.z);
    uint32_t corner =
        seed + (uint32_t)cell_x * STEP_X + (uint32_t)cell_y * STEP_Y + (uint32_t)cell_z * STEP_Z;
    float x = ag_smooth(at.x - (float)cell_x);
    float y = ag_smooth(at.y - (float)cell_y);
    float z = ag_smooth(at.z - (float)cell_z);
    return ag_mix(noise_on_face(corner, x, y), noise_on_face(corner + STEP_Z, x, y), z) * 0x1p-16F;
}

float ag_noise(uint32_t seed, ag_vec3 at, int octaves) {
    float sum = 0;
    float total = 0;
    float strength = 1;
    for (int i = 0; i < octaves; i++) {
        sum += noise_octave(seed + (uint32_t)i, at) * strength;
        total += strength;
        strength *= 0.5F;
        /* Doubled and turned, so that the octaves' lattices do not line up. */
        at = ag_v3(1.6F * at.y + 1.2F * at.z, -1.6F * at.x + 0.72F * at.y - 0.96F * at.z,
                   -1.2F * at.x - 0.96F * at.y + 1.28F * at.z);
    }
    return sum / total;
}
