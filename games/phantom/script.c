/* The stored name and the range of each value in the script. A name never changes its meaning.
 * The values that change most often come first, where they record in the fewest bits. */
#include "script.h"

#include "afterglow/input.h"

// NOLINTBEGIN(bugprone-macro-parentheses): these arguments are paths to members
#define MEMBER(member) (((ph_script *)NULL)->member)
#define TYPE_OF(member) _Generic(MEMBER(member), float : AG_FIELD_FLOAT, default : AG_FIELD_INT)
#define FIELD(name, type, member, count, stride, saved, low, high)                                 \
    { name, type, offsetof(ph_script, member), stride, count, saved, low, high }
#define EACH(name, array, member, saved, low, high)                                                \
    FIELD(name, TYPE_OF(array[0] member), array[0] member, AG_COUNT(MEMBER(array)),                \
          sizeof MEMBER(array[0]), saved, low, high)
#define EACH_BITS(name, array, member, saved)                                                      \
    FIELD(name, AG_FIELD_BITS, array[0] member, AG_COUNT(MEMBER(array)), sizeof MEMBER(array[0]),  \
          saved, 0, 0)

#define ONE(name, member, low, high) FIELD(name, TYPE_OF(member), member, 1, 0, false, low, high)
#define SAVED(name, member, low, high) FIELD(name, TYPE_OF(member), member, 1, 0, true, low, high)
#define BITS(name, member) FIELD(name, AG_FIELD_BITS, member, 1, 0, false, 0, 0)
#define CALLSIGN(name, member, saved) EACH_BITS(name, member.letters, , saved)
#define SHIPS(name, member, low, high) EACH("ship." name, tuning.ships, .member, false, low, high)
#define ENTRANTS(name, array, saved)                                                               \
    EACH_BITS(name ".callsign_head", array, .callsign.letters[0], saved),                          \
        EACH_BITS(name ".callsign_tail", array, .callsign.letters[1], saved),                      \
        EACH(name ".ship", array, .ship, saved, 0, PH_SHIP_KINDS - 1),                             \
        EACH(name ".colour", array, .colour, saved, 0, PH_TRAIL_COLOURS - 1),                      \
        EACH(name ".voice", array, .voice, saved, 0, PH_VOICES - 1),                               \
        EACH(name ".rating", array, .rating, saved, 0, 100)
// NOLINTEND(bugprone-macro-parentheses)

static const ag_field fields[] = {
    EACH("pitch", controls, .pitch, false, -PH_STICK_FULL, PH_STICK_FULL),
    EACH("yaw", controls, .yaw, false, -PH_STICK_FULL, PH_STICK_FULL),
    EACH("roll", controls, .roll, false, -PH_STICK_FULL, PH_STICK_FULL),
    EACH("throttle", controls, .throttle, false, 0, PH_THROTTLE_FULL),
    EACH("buttons", controls, .buttons, false, 0, PH_FIRE | PH_GUN),

    ONE("hands.ring_x", hands.ring_x, -4000, 4000),
    ONE("hands.ring_y", hands.ring_y, -4000, 4000),
    ONE("hands.steering", hands.steering, 0, 1),
    ONE("hands.rolling", hands.rolling, 0, 1),
    ONE("hands.looking_back", hands.looking_back, 0, 1),
    ONE("hands.device", hands.device, 0, AG_DEVICE_COUNT - 1),

    ONE("menu.screen", menu.screen, 0, PH_SCREENS - 1),
    ONE("menu.cursor", menu.cursor, 0, 255),
    ONE("menu.page", menu.page, 0, PH_STORY_PAGES - 1),
    ONE("menu.awaited_key", menu.awaited_key, 0, PH_KEYS),
    CALLSIGN("menu.draft", menu.draft, false),
    ONE("menu.seed", menu.seed, 0, PH_LAST_SEED),
    ONE("menu.beep", menu.beep, 0, PH_BEEPS - 1),
    BITS("menu.beeps", menu.beeps),
    ONE("menu.can_quit", menu.can_quit, 0, 1),
    ONE("menu.has_replays", menu.has_replays, 0, 1),
    ONE("menu.has_tilt", menu.has_tilt, 0, 1),

    BITS("sortie.number", sortie.number),
    ONE("sortie.running", sortie.running, 0, 1),
    ONE("sortie.stage", sortie.stage, 0, PH_STAGES - 1),
    ONE("sortie.occasion", sortie.occasion, 0, PH_OCCASIONS - 1),
    ONE("sortie.round", sortie.round, 0, PH_ROUNDS - 1),
    ONE("sortie.sky", sortie.sky, 0, PH_SKY_KINDS - 1),
    ONE("sortie.seat", sortie.seat, 0, 1),
    ENTRANTS("pilot", sortie.pilots, false),
    BITS("setup.seed", sortie.setup.seed),
    ONE("setup.is_course", sortie.setup.is_course, 0, 1),
    ONE("setup.arena", sortie.setup.arena, 0, PH_ARENA_KINDS - 1),
    EACH("setup.ship", sortie.setup.ships, , false, 0, PH_SHIP_KINDS - 1),
    EACH("setup.damage_carried", sortie.setup.damage_carried, , false, 0, 1),
    ONE("setup.catapult", sortie.setup.catapult, 0, 1),
    ONE("setup.start_height", sortie.setup.start_height, -1e4F, 1e4F),

    ONE("link.wires", link.wires, 0, 255),
    ONE("link.status", link.status, 0, AG_LINK_STATUSES - 1),
    ONE("link.hosting", link.hosting, 0, 1),
    ONE("link.met", link.met, 0, 1),
    ONE("link.ready", link.ready, 0, 1),
    ONE("terms.arena", link.terms.arena, PH_ANY, PH_ARENA_KINDS - 1),
    EACH("terms.ready", link.terms.ready, , false, 0, 1),
    EACH("terms.pausing", link.terms.pausing, , false, 0, 1),
    EACH("terms.wins", link.terms.wins, , false, 0, PH_MOST_WINS),
    ONE("terms.held_ticks", link.terms.held_ticks, 0, 600),

    SAVED("set.sound_volume", settings.sound_volume, 0, PH_FULL_VOLUME),
    SAVED("set.music_volume", settings.music_volume, 0, PH_FULL_VOLUME),
    SAVED("set.palette", settings.palette, 0, PH_PALETTES - 1),
    SAVED("set.flat_shading", settings.flat_shading, 0, 1),
    SAVED("set.less_flashing", settings.less_flashing, 0, 1),
    SAVED("set.shake", settings.shake, 0, PH_FULL_SHAKE),
    SAVED("set.steering", settings.steering, 0, PH_STEERINGS - 1),
    SAVED("set.inverted", settings.inverted, 0, 1),
    SAVED("set.hints", settings.hints, 0, 1),
    EACH("set.key", settings.keys, , true, 0, AG_KEY_COUNT - 1),

    SAVED("quick.ship", quick.ship, 0, PH_SHIP_KINDS - 1),
    SAVED("quick.enemy_ship", quick.enemy_ship, PH_ANY, PH_SHIP_KINDS - 1),
    SAVED("quick.arena", quick.arena, PH_ANY, PH_ARENA_KINDS - 1),
    SAVED("quick.tier", quick.tier, 0, 4),

    CALLSIGN("player.callsign", career.callsign, true),
    SAVED("player.ship", career.ship, 0, PH_SHIP_KINDS - 1),
    SAVED("player.colour", career.colour, 0, PH_TRAIL_COLOURS - 1),
    SAVED("player.credits", career.credits, 0, PH_MOST_CREDITS),
    SAVED("player.difficulty", career.difficulty, 0, PH_DIFFICULTIES - 1),
    SAVED("player.holds_title", career.holds_title, 0, 1),
    SAVED("player.knows_story", career.knows_story, 0, 1),
    SAVED("player.qualified", career.qualified, 0, 1),
    SAVED("title.successions", career.successions, 0, PH_MOST_SUCCESSIONS),
    CALLSIGN("heir.callsign", career.heir.callsign, true),
    SAVED("heir.ship", career.heir.ship, 0, PH_SHIP_KINDS - 1),
    SAVED("heir.colour", career.heir.colour, 0, PH_TRAIL_COLOURS - 1),

    SAVED("draw.under_way", career.draw.under_way, 0, 1),
    SAVED("draw.seed", career.draw.seed, 0, PH_LAST_SEED),
    SAVED("draw.round", career.draw.round, 0, PH_ROUNDS - 1),
    SAVED("draw.damage", career.draw.damage, 0, 1),
    ENTRANTS("draw", career.draw.entrants, true),
    EACH("draw.wins", career.draw.wins, , true, 0, PH_ROUNDS),

    ONE("winnings.outcome", winnings.outcome, 0, PH_OUTCOMES - 1),
    ONE("winnings.purse", winnings.purse, 0, 1e4F),
    ONE("winnings.bonus", winnings.bonus, 0, 1e4F),

    SHIPS("hull", hull, 1, 1e4F),
    SHIPS("slowest_per_s", slowest_per_s, 1, 1e4F),
    SHIPS("fastest_per_s", fastest_per_s, 1, 1e4F),
    SHIPS("slow_turn_rad_per_s", slow_turn_rad_per_s, 0.01F, 20),
    SHIPS("fast_turn_rad_per_s", fast_turn_rad_per_s, 0.01F, 20),
    SHIPS("shake", shake, 0, 10),
    SHIPS("magazine", magazine, 1, 24),
    SHIPS("reload_s", reload_s, 0.01F, 600),
    SHIPS("between_shots_s", between_shots_s, 0, 600),
    SHIPS("lock_range", lock_range, 0, 1e5F),
    SHIPS("lock_s", lock_s, 0.01F, 600),
    SHIPS("locks_banked", locks_banked, 1, 24),
    SHIPS("keeps_lock", keeps_lock, 0, 1),
    SHIPS("guide_cone_rad", guide_cone_rad, 0, 1.4F),
    SHIPS("missile_per_s", missile_per_s, 1, 1e5F),
    SHIPS("missile_turn_rad_per_s", missile_turn_rad_per_s, 0, 60),
    SHIPS("damage", damage, 0, 1e4F),
    SHIPS("rim_damage_share", rim_damage_share, 0, 1),

    ONE("fly.thrust_per_s2", tuning.flight.thrust_per_s2, 0, 1e5F),
    ONE("fly.brake_per_s2", tuning.flight.brake_per_s2, 0, 1e5F),
    ONE("fly.roll_rad_per_s", tuning.flight.roll_rad_per_s, 0, 20),
    ONE("fly.turn_lag_s", tuning.flight.turn_lag_s, 0, 10),
    ONE("fly.launch_per_s", tuning.flight.launch_per_s, 0, 1e4F),
    ONE("fly.ship_radius", tuning.flight.ship_radius, 1, 1e3F),
    ONE("fly.bump_damage_at_400", tuning.flight.bump_damage_at_400, 0, 1e4F),

    ONE("lock.cone_rad", tuning.weapons.lock_cone_rad, 0, 1.4F),
    ONE("lock.fast_factor", tuning.weapons.fast_lock_factor, 0.1F, 100),
    ONE("seeker.cone_rad", tuning.weapons.seeker_cone_rad, 0, 3.2F),
    ONE("seeker.follow_rad_per_s", tuning.weapons.seeker_follow_rad_per_s, 0, 60),
    ONE("seeker.guide_grace_s", tuning.weapons.guide_grace_s, 0, 600),
    ONE("missile.rail_speed_share", tuning.weapons.rail_speed_share, 0.01F, 1),
    ONE("missile.boost_s", tuning.weapons.boost_s, 0.01F, 600),
    ONE("missile.life_s", tuning.weapons.missile_life_s, 0, 600),
    ONE("missile.arming_s", tuning.weapons.arming_s, 0, 600),
    ONE("missile.fuse_radius", tuning.weapons.fuse_radius, 1, 1e3F),
    ONE("missile.salvo_gap_s", tuning.weapons.salvo_gap_s, 0, 600),
    ONE("overtime.after_s", tuning.weapons.overtime_s, 0, 1e6F),
    ONE("overtime.fuse_per_s", tuning.weapons.overtime_fuse_per_s, 0, 1e3F),
    ONE("gun.bullet_per_s", tuning.weapons.bullet_per_s, 1, 1e5F),
    ONE("gun.bullet_life_s", tuning.weapons.bullet_life_s, 0, 10),
    ONE("gun.bullet_damage", tuning.weapons.bullet_damage, 0, 1e4F),
    ONE("gun.between_bullets_s", tuning.weapons.between_bullets_s, 0, 600),
    ONE("gun.burst_s", tuning.weapons.gun_burst_s, 0.01F, 600),
    ONE("gun.cooling_s", tuning.weapons.gun_cooling_s, 0.01F, 600),

    ONE("torus.radius", tuning.world.torus_radius, 100, 1e5F),
    ONE("torus.tube_radius", tuning.world.tube_radius, 100, 1e5F),
    ONE("sphere.radius", tuning.world.sphere_radius, 100, 1e5F),
    ONE("box.half_width", tuning.world.box_half_width, 100, 1e5F),
    ONE("box.half_height", tuning.world.box_half_height, 100, 1e5F),
    ONE("box.half_length", tuning.world.box_half_length, 100, 1e5F),
    ONE("start.apart", tuning.world.start_apart, 100, 1e5F),
    ONE("rocks.count", tuning.world.rocks, 0, PH_MAX_ROCKS),
    ONE("rocks.smallest", tuning.world.smallest_rock, 1, 1e4F),
    ONE("rocks.largest", tuning.world.largest_rock, 1, 1e4F),
    ONE("rings.radius", tuning.world.ring_radius, 1, 1e4F),
    ONE("rings.spacing", tuning.world.ring_spacing, 100, 1e5F),
    ONE("rings.scatter", tuning.world.ring_scatter, 0, 1e5F),
    ONE("rings.in_a_row", tuning.world.rings_in_a_row, 1, 12),
};

const ag_schema ph_script_schema = {fields, AG_COUNT(fields), sizeof(ph_script)};
