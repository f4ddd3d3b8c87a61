/* How it feels. Speeds are sixteenths of a pixel a tick, and accelerations that much a tick. */
#ifndef SEWER_TUNING_H
#define SEWER_TUNING_H

enum {
    SW_RUN_SPEED = 16, /* a whole pixel, so that scrolling is even */
    SW_RUN_ACCELERATION = 2,
    SW_BRAKING = 4,
    SW_CLIMB_SPEED = 12,
    SW_JUMP_SPEED = 44, /* clears three tiles up, or four across */
    SW_RISING_GRAVITY = 2,
    SW_RELEASED_GRAVITY = 6,
    SW_FALLING_GRAVITY = 3,
    SW_FALL_SPEED = 48,
    SW_SPRING_SPEED = 64, /* seven tiles up */
    SW_BOUNCE_SPEED = 40,
    SW_RECOIL_SPEED = 20,
    SW_GRACE_TICKS = 6,  /* a jump still works this long after a ledge */
    SW_BUFFER_TICKS = 7, /* and this long before landing */

    SW_HEARTS = 3,
    SW_MERCY_TICKS = 90,
    SW_REELING_TICKS = 12,
    SW_SLASH_TICKS = 16,
    SW_SLASH_REST_TICKS = 5, /* the last of them do not cut */
    SW_SWORD_REACH_PX = 13,

    SW_FERRY_TRAVEL_PX = 48, /* rafts and lifts go there and back in 256 ticks */
    SW_CAMERA_LEAD_PX = 12,
    SW_CAMERA_SLACK_PX = 6,
    SW_CAMERA_SPEED_PX = 2,

    SW_CRAWL_SPEED = 4,
    SW_SLIME_REST_TICKS = 56,
    SW_SLIME_HOP_SPEED = 30,
    SW_SLIME_DRIFT_SPEED = 8,
    SW_RAT_SIGHT_PX = 52,
    SW_RAT_WARNING_TICKS = 24,
    SW_RAT_CHARGE_TICKS = 44,
    SW_RAT_CHARGE_SPEED = 22,
    SW_RAT_HEALTH = 2,
    SW_BAT_SIGHT_PX = 40,
    SW_BAT_SPEED = 10,
    SW_FISH_LEAP_SPEED = 36,
    SW_BEAT_TICKS = 128, /* fish leap and drips fall once in this many */
    SW_KING_HEALTH = 8,
    SW_KING_REST_TICKS = 30, /* and six more for each of his health */
    SW_KING_HOP_SPEED = 52,
    SW_KING_DRIFT_SPEED = 14,
    SW_STUN_TICKS = 16,
    SW_KING_STUN_TICKS = 48,
};

#endif
