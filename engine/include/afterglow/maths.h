/* Floating-point maths that gives the same bits on every target.
 *
 * Everything here is built from IEEE add, multiply and divide, so it needs no libm. Compile with
 * -ffp-contract=off and without fast-math, and never make a NaN: its bits differ between chips.
 * Space is left-handed, like a screen: x right, y up, z ahead. */
#ifndef AFTERGLOW_MATHS_H
#define AFTERGLOW_MATHS_H

#include "afterglow/linkage.h"
#include <stdbool.h>
#include <stdint.h>

AG_BEGIN_C

#define AG_PI 3.14159265F
#define AG_TAU 6.28318531F
#define AG_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    float x, y;
} ag_vec2;

typedef struct {
    float x, y, z;
} ag_vec3;

/* An orientation: three unit vectors at right angles. */
typedef struct {
    ag_vec3 right, up, ahead;
} ag_basis;

static inline int ag_mini(int a, int b) { return a < b ? a : b; }
static inline int ag_maxi(int a, int b) { return a > b ? a : b; }
static inline int ag_absi(int a) { return a < 0 ? -a : a; }
static inline int ag_clampi(int v, int low, int high) { return ag_mini(ag_maxi(v, low), high); }
/* The remainder that is never negative. */
static inline int ag_wrapi(int v, int count) { return (v % count + count) % count; }

static inline float ag_min(float a, float b) { return a < b ? a : b; }
static inline float ag_max(float a, float b) { return a > b ? a : b; }
static inline float ag_abs(float a) { return __builtin_fabsf(a); }
static inline float ag_clamp(float v, float low, float high) {
    return ag_min(ag_max(v, low), high);
}
static inline float ag_saturate(float v) { return ag_clamp(v, 0, 1); }
static inline float ag_mix(float a, float b, float t) { return a + (b - a) * t; }

/* Eases from 0 to 1 as t does, and holds outside. */
static inline float ag_smooth(float t) {
    t = ag_saturate(t);
    return t * t * (3 - 2 * t);
}

static inline float ag_approach(float value, float goal, float step) {
    return value + ag_clamp(goal - value, -step, step);
}

/* Truncates, and stops at +-2^29. Use it for every conversion: a bare cast that overflows gives
 * different answers on x86 and Xtensa. */
static inline int ag_to_int(float v) {
    if (__builtin_expect(ag_abs(v) < (float)(1 << 29), 1)) {
        return (int)v;
    }
    return v < 0 ? -(1 << 29) : 1 << 29;
}

static inline int ag_round(float v) { return ag_to_int(v < 0 ? v - 0.5F : v + 0.5F); }

static inline int ag_floor(float v) {
    int whole = ag_to_int(v);
    return (float)whole > v ? whole - 1 : whole;
}

static inline uint32_t ag_float_bits(float v) {
    uint32_t bits;
    __builtin_memcpy(&bits, &v, sizeof bits);
    return bits;
}

static inline float ag_bits_float(uint32_t bits) {
    float v;
    __builtin_memcpy(&v, &bits, sizeof v);
    return v;
}

/* To about one part in 150,000, for an ordinary positive number. On Xtensa a division takes three
 * times as long. */
static inline float ag_reciprocal(float v) {
    float guess = ag_bits_float(0x7EF311C7U - ag_float_bits(v));
    guess *= 2 - v * guess;
    return guess * (2 - v * guess);
}

/* 1 / sqrt(v) to a part in a million. Large but finite at 0. */
float ag_rsqrt(float v);
static inline float ag_sqrt(float v) { return v > 0 ? v * ag_rsqrt(v) : 0; }

/* Angles are radians. The error is under 1e-5 within a few turns of zero. */
float ag_sin(float angle);
static inline float ag_cos(float angle) { return ag_sin(angle + AG_PI / 2); }
float ag_atan2(float y, float x);

static inline ag_vec2 ag_v2(float x, float y) {
    ag_vec2 v = {x, y};
    return v;
}

static inline ag_vec3 ag_v3(float x, float y, float z) {
    ag_vec3 v = {x, y, z};
    return v;
}

static inline ag_vec3 ag_add(ag_vec3 a, ag_vec3 b) {
    return ag_v3(a.x + b.x, a.y + b.y, a.z + b.z);
}
static inline ag_vec3 ag_sub(ag_vec3 a, ag_vec3 b) {
    return ag_v3(a.x - b.x, a.y - b.y, a.z - b.z);
}
static inline ag_vec3 ag_scale(ag_vec3 v, float k) { return ag_v3(v.x * k, v.y * k, v.z * k); }
static inline float ag_dot(ag_vec3 a, ag_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline float ag_length(ag_vec3 v) { return ag_sqrt(ag_dot(v, v)); }
static inline float ag_length2d(ag_vec2 v) { return ag_sqrt(v.x * v.x + v.y * v.y); }

/* from + direction * distance */
static inline ag_vec3 ag_along(ag_vec3 from, ag_vec3 direction, float distance) {
    return ag_add(from, ag_scale(direction, distance));
}

static inline ag_vec3 ag_mix3(ag_vec3 a, ag_vec3 b, float t) {
    return ag_along(a, ag_sub(b, a), t);
}

static inline ag_vec3 ag_cross(ag_vec3 a, ag_vec3 b) {
    return ag_v3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/* The zero vector stays zero. */
static inline ag_vec3 ag_unit(ag_vec3 v) { return ag_scale(v, ag_rsqrt(ag_dot(v, v))); }

static inline ag_vec3 ag_to_local(const ag_basis *basis, ag_vec3 v) {
    return ag_v3(ag_dot(v, basis->right), ag_dot(v, basis->up), ag_dot(v, basis->ahead));
}

static inline ag_vec3 ag_to_world(const ag_basis *basis, ag_vec3 v) {
    return ag_along(ag_along(ag_scale(basis->right, v.x), basis->up, v.y), basis->ahead, v.z);
}

/* Faces `ahead`, with its top as near to `up` as can be. Any pair of vectors gives a true basis. */
ag_basis ag_basis_facing(ag_vec3 ahead, ag_vec3 up);

/* Turns about its own axes: nose up, then nose right, then right wing down. */
ag_basis ag_basis_turned(const ag_basis *basis, float pitch, float yaw, float roll);

/* Swings one unit vector toward another, by no more than `max_angle`. */
ag_vec3 ag_turn_toward(ag_vec3 from, ag_vec3 to, float max_angle);

/* When something that starts at `offset` and travels by `motion` is nearest the origin, in
 * multiples of `motion`. Negative when it is already leaving. */
float ag_closest_time(ag_vec3 offset, ag_vec3 motion);

AG_END_C

#endif
