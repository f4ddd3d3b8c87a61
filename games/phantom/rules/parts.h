/* What the files of the rules ask of one another. */
#ifndef PHANTOM_RULES_PARTS_H
#define PHANTOM_RULES_PARTS_H

#include "rules.h"

void ph_report(ph_flight *flight, ph_event_kind kind, int side, ag_vec3 at, float amount);
/* Returns the damage done, which is none once the flight is decided. */
float ph_harm(ph_flight *flight, int side, float damage, ph_ending cause);

void ph_fly(ph_ship *ship, const ph_tuning *tuning, const ph_controls *controls);
void ph_collide(ph_flight *flight, const ph_tuning *tuning);
void ph_work_launcher(ph_flight *flight, const ph_tuning *tuning, int side, bool fire_down);
void ph_fly_missiles(ph_flight *flight, const ph_tuning *tuning);
void ph_work_gun(ph_flight *flight, const ph_tuning *tuning, int side, bool trigger_down);
void ph_fly_bullets(ph_flight *flight, const ph_tuning *tuning, int side);
void ph_lay_rings(ph_flight *flight, const ph_tuning *tuning);
void ph_check_ring(ph_flight *flight, const ph_tuning *tuning);

/* NULL if a ball of this radius touches none. */
const ph_rock *ph_rock_at(const ph_flight *flight, ag_vec3 at, float radius);

/* How near something came to a ship as both moved through the last tick. */
typedef struct {
    float distance;
    float when; /* in ticks from its start: over 1 means still closing */
} ph_pass;

ph_pass ph_pass_by(const ph_ship *ship, ag_vec3 from, ag_vec3 to);

#endif
