#include "words.h"

const char *const ph_story[PH_STORY_PAGES] = {
    "They built the Circuit in the shells of dead stations, out where no law reaches and every "
    "signal does.\n\n"
    "Sixteen pilots go in.\nThe cameras follow one out.",
    "For eleven seasons it has followed the same ship. No sponsor. No face. Not a scratch on the "
    "hull.\n\n"
    "The crowd calls it the PHANTOM.",
    "The old hands say it was never one pilot. They say the name goes to whoever ends it, and "
    "waits.\n\n"
    "You sold all you had for a seat. Go and find out.",
};

const char *const ph_broadcast[PH_CALLS] = {
    "Sixteen ships on the rails. Let's see who paid for nothing.",
    "Eight left, and all of them have tasted it now.",
    "Four ships. One win from the final, and they know it.",
    "The final. Every screen in the system is on this.",
    [PH_CALL_DUEL] = "No purse, no mercy. Launching.",
    [PH_CALL_OVERTIME] = "Overtime! Fuses are widening. Near misses count from here.",
    [PH_CALL_COURSE] = "Before anyone shoots at you, show us that you can fly.",
    [PH_CALL_COURSE_RULES] = "Five rings in a row. Miss one and the count starts again.",
    [PH_CALL_COURSE_THROTTLE] = "Slow ships turn tight. That is also how you lose a missile.",
    [PH_CALL_COURSE_MISS] = "Wide. Ease the throttle and follow the arrow to a new ring.",
    [PH_CALL_COURSE_LAST] = "One more. Don't admire it yet.",
    [PH_CALL_COURSE_DONE] = "Five clean. You're cleared to be shot at.",
    [PH_CALL_COURSE_CRASH] = "That was the wall. It always wins. Bring out another ship.",
};

const ph_ship_words ph_ships_words[PH_SHIP_KINDS] = {
    {"AEGIS", "The one that comes home", "Fire and forget. Lock, shoot, and turn away at once."},
    {"LANCE", "Wait for it", "Hold your aim to bank up to four locks. One press looses them all."},
    {"CHARIOT", "Armour is for the slow",
     "Twelve light missiles, and a lock that stays as you fire."},
    {"BALLISTA", "Never meet the enemy",
     "Huge reach and warhead. Keep the target in the ring to guide it."},
};

const char *const ph_round_names[PH_ROUNDS] = {"FIRST ROUND", "QUARTER-FINAL", "SEMI-FINAL",
                                               "THE FINAL"};
const char *const ph_difficulty_names[PH_DIFFICULTIES] = {"EASY", "NORMAL", "HARD"};
const char *const ph_tier_names[5] = {"CADET", "REGULAR", "VETERAN", "ACE", "LEGEND"};
const char *const ph_sky_names[PH_SKY_KINDS] = {"NEBULA", "GALAXY", "CLUSTER"};
const char *const ph_key_names[PH_KEYS] = {"UP",      "DOWN",   "LEFT",   "RIGHT",
                                           "ROLL L",  "ROLL R", "FASTER", "SLOWER",
                                           "MISSILE", "GUN",    "REAR",   "ROLL KEY"};
