/* The three kinds of sky. Each is a brightness for every direction, and a ramp of colours. */
#include "looks.h"

typedef struct {
    uint32_t seed;
    ag_basis basis; /* the main feature lies ahead */
    ag_vec3 knots[14];
    float knot_sizes[14];
} sky_plan;

/* A bell that is 1 at 0, and has all but gone by a squared distance of 4. */
static float bell(float distance2) {
    float fall = 1 / (1 + distance2 * 0.25F);
    fall *= fall;
    return fall * fall;
}

static float nebula(const void *user, ag_vec3 direction) {
    const sky_plan *plan = user;
    float swirl = ag_noise(plan->seed + 9, ag_scale(direction, 2.1F), 1) - 0.5F;
    float cloud = ag_noise(plan->seed,
                           ag_along(ag_scale(direction, 2.3F), plan->basis.right, swirl * 1.6F), 4);
    float off_plane = ag_dot(direction, plan->basis.up) + swirl * 0.7F;
    return 0.07F +
           ag_smooth((cloud - 0.22F) * 1.7F) * (0.48F + 0.45F * bell(off_plane * off_plane * 7));
}

/* In the galaxy's own plane, where it is about 1 in radius. */
static float spiral(float x, float y) {
    float radius2 = x * x + y * y;
    float radius = ag_sqrt(radius2);
    float winding =
        6.6F * (ag_sqrt(ag_max(radius, 0.3F)) - 0.548F); /* the arms leave the bar's ends */
    float arm = 0.5F + 0.5F * ag_cos(2 * (ag_atan2(y, x) - winding));
    float arms = arm * arm * ag_smooth(radius * 4 - 0.3F) * bell(radius2 * 1.3F);
    float bar = bell(x * x * 10 + y * y * 110);
    return 0.5F * arms + 0.42F * bar + 0.4F * bell(radius2 * 70) + 0.16F * bell(radius2 * 1.6F);
}

/* There is one on each side, so that a pilot is seldom facing an empty sky. */
static float galaxy(const void *user, ag_vec3 direction) {
    const sky_plan *plan = user;
    ag_vec3 local = ag_to_local(&plan->basis, direction);
    float dust = ag_noise(plan->seed, ag_scale(direction, 4.5F), 3);
    float per_radius = (local.z > 0 ? 4.0F : 5.0F) / (1 + ag_abs(local.z));
    float light = spiral(local.x * per_radius, local.y * per_radius * 1.35F);
    return 0.03F + 0.3F * dust * dust + light * (0.85F + 0.4F * dust);
}

static float cluster(const void *user, ag_vec3 direction) {
    const sky_plan *plan = user;
    float grain = ag_noise(plan->seed, ag_scale(direction, 6), 2);
    float light = 0;
    for (int i = 0; i < AG_COUNT(plan->knots); i++) {
        float distance2 = (1 - ag_dot(direction, plan->knots[i])) * plan->knot_sizes[i];
        if (distance2 < 70) {
            light += 0.5F * bell(distance2) + 0.24F * bell(distance2 * 0.12F);
        }
    }
    return 0.04F + 0.26F * grain * grain + light * (0.6F + 0.7F * grain);
}

static ag_colour star_ink(ag_random *random) {
    static const ag_colour hues[] = {AG_RGB(240, 244, 255), AG_RGB(200, 220, 255),
                                     AG_RGB(255, 228, 192)};
    float size = ag_random_between(random, 0, 1);
    return ag_fade(hues[ag_random_below(random, AG_COUNT(hues))], ag_to_int(12 + 20 * size * size));
}

void ph_make_sky(ag_sky_map *map, ph_star stars[PH_STARS], int kind, uint32_t seed) {
    static float (*const kinds[PH_SKY_KINDS])(const void *, ag_vec3) = {
        [PH_NEBULA] = nebula, [PH_GALAXY] = galaxy, [PH_CLUSTER] = cluster};
    ag_random random = ag_scramble(seed);
    sky_plan plan = {.seed = seed};
    /* Near to where ships face as they launch. */
    ag_vec3 ahead = ag_along(ag_v3(0, 0.1F, 1), ag_random_in_cube(&random), 0.2F);
    plan.basis = ag_basis_facing(ahead, ag_along(ag_v3(0, 1, 0), ag_random_in_cube(&random), 0.8F));
    for (int i = 0; i < AG_COUNT(plan.knots); i++) {
        plan.knots[i] = i ? ag_random_direction(&random) : plan.basis.ahead;
        plan.knot_sizes[i] = ag_random_between(&random, 110, 520);
    }
    ag_sky_map_fill(map, kinds[kind], &plan);

    /* Stars crowd where the sky is bright, so that its glow seems to be made of them. */
    for (int count = 0; count < PH_STARS;) {
        ag_vec3 direction = ag_random_direction(&random);
        float luck = ag_random_between(&random, 0, 1);
        if (luck < 0.14F || luck < ag_sky_map_at(map, direction) * 1.2F) {
            ph_star *star = &stars[count++];
            *star = (ph_star){(int16_t)ag_round(direction.x * 127),
                              (int16_t)ag_round(direction.y * 127),
                              (int16_t)ag_round(direction.z * 127),
                              {0}};
            star->inks[0] = star_ink(&random);
            star->inks[1] = star_ink(&random);
        }
    }
}

void ph_sky_colours(ag_vec3 stops[PH_SKY_STOPS], int kind, uint32_t seed) {
    static const uint8_t ramps[][PH_SKY_STOPS][3] = {
        {{1, 1, 7}, {17, 8, 36}, {46, 14, 60}, {80, 25, 70}, {108, 50, 70}, {126, 88, 80}},
        {{0, 2, 6}, {4, 17, 32}, {6, 40, 54}, {16, 66, 68}, {50, 94, 78}, {104, 122, 96}},
        {{2, 1, 6}, {15, 11, 34}, {34, 20, 66}, {44, 44, 96}, {54, 80, 116}, {96, 120, 126}},
        {{1, 1, 6}, {13, 18, 46}, {36, 50, 96}, {84, 84, 118}, {164, 124, 106}, {236, 196, 140}},
        {{0, 1, 5}, {10, 17, 34}, {26, 40, 64}, {54, 70, 94}, {92, 102, 120}, {150, 146, 146}},
    };
    enum { NEBULAS = 3 };
    const uint8_t(*ramp)[3] =
        ramps[kind == PH_NEBULA ? (int)(ag_scramble(seed) % NEBULAS) : NEBULAS - 1 + kind];
    for (int i = 0; i < PH_SKY_STOPS; i++) {
        stops[i] = ag_v3(ramp[i][0], ramp[i][1], ramp[i][2]);
    }
}
