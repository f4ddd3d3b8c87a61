#include "afterglow/maths.h"

float ag_rsqrt(float v) {
    v = ag_max(v, 1e-30F);
    /* Halving the exponent gives a guess within 4%, and each Newton step squares the error. */
    float root = ag_bits_float(0x5F3759DFU - (ag_float_bits(v) >> 1));
    float half = v * 0.5F;
    root *= 1.5F - half * root * root;
    root *= 1.5F - half * root * root;
    return root * (1.5F - half * root * root);
}

float ag_sin(float angle) {
    int half_turns = ag_round(angle * (1 / AG_PI));
    float x = ag_clamp(angle - (float)half_turns * AG_PI, -2, 2);
    float xx = x * x;
    float series = -1.0F / 6 + xx * (1.0F / 120 + xx * (-1.0F / 5040 + xx * (1.0F / 362880)));
    float sine = x + x * xx * series;
    return half_turns & 1 ? -sine : sine;
}

float ag_atan2(float y, float x) {
    float longer = ag_max(ag_abs(x), ag_abs(y));
    if (longer < 1e-20F) {
        return 0;
    }
    float t = ag_min(ag_abs(x), ag_abs(y)) / longer;
    float angle = 0;
    if (t > 0.41421356F) { /* past a sixteenth of a turn, the series converges too slowly */
        t = (t - 1) / (t + 1);
        angle = AG_PI / 4;
    }
    float tt = t * t;
    angle += t * (1 + tt * (-1.0F / 3 + tt * (1.0F / 5 + tt * (-1.0F / 7 + tt * (1.0F / 9)))));
    angle = ag_abs(y) > ag_abs(x) ? AG_PI / 2 - angle : angle;
    angle = x < 0 ? AG_PI - angle : angle;
    return y < 0 ? -angle : angle;
}

ag_basis ag_basis_facing(ag_vec3 ahead, ag_vec3 up) {
    ahead = ag_dot(ahead, ahead) > 1e-12F ? ag_unit(ahead) : ag_v3(0, 0, 1);
    ag_vec3 right = ag_cross(up, ahead);
    if (ag_dot(right, right) <= 1e-6F * ag_dot(up, up)) {
        right = ag_cross(ag_abs(ahead.y) < 0.9F ? ag_v3(0, 1, 0) : ag_v3(1, 0, 0), ahead);
    }
    right = ag_unit(right);
    return (ag_basis){right, ag_cross(ahead, right), ahead};
}

/* Turns `a` toward `b`, and `b` with it. */
static void spin(ag_vec3 *a, ag_vec3 *b, float angle) {
    float sine = ag_sin(angle);
    float cosine = ag_cos(angle);
    ag_vec3 turned = ag_along(ag_scale(*a, cosine), *b, sine);
    *b = ag_along(ag_scale(*b, cosine), *a, -sine);
    *a = turned;
}

ag_basis ag_basis_turned(const ag_basis *basis, float pitch, float yaw, float roll) {
    ag_basis turned = *basis;
    spin(&turned.ahead, &turned.up, pitch);
    spin(&turned.ahead, &turned.right, yaw);
    spin(&turned.up, &turned.right, roll);
    return ag_basis_facing(turned.ahead, turned.up); /* or rounding would skew it over time */
}

ag_vec3 ag_turn_toward(ag_vec3 from, ag_vec3 to, float max_angle) {
    float cosine = ag_cos(max_angle);
    if (ag_dot(from, to) >= cosine) {
        return to;
    }
    ag_vec3 sideways = ag_basis_facing(from, to).up;
    return ag_unit(ag_along(ag_scale(from, cosine), sideways, ag_sin(max_angle)));
}

float ag_closest_time(ag_vec3 offset, ag_vec3 motion) {
    return -ag_dot(offset, motion) / ag_max(ag_dot(motion, motion), 1e-12F);
}
