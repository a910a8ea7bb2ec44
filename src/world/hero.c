#include "world/motion.h"

#include "math/vector.h"

#define POSE_TIME 0.18f  /* s to crouch, stand, or raise or lower the aim */
#define JUMP_GRACE 0.12f /* s: a jump pressed this long before landing still happens */

static float pace(const hero_settings *settings, const mover *agent)
{
    const hero_controls *controls = &agent->hero.controls;
    if (controls->crouch || agent->now.crouch > 0.5f)
        return settings->crouch_speed;
    if (controls->aim)
        return settings->aim_speed;
    return controls->sprint ? settings->sprint_speed : settings->walk_speed;
}

void steer_hero(const world *self, mover *agent)
{
    const hero_settings *settings = &self->core.settings.hero;
    const hero_controls *controls = &agent->hero.controls;
    bool moving = v2_length(controls->move) > 0.0f;
    if (moving || !agent->now.airborne)
        mover_accelerate(agent, v2_scale(controls->move, pace(settings, agent)),
                         settings->acceleration *
                             (agent->now.airborne ? settings->air_control : 1.0f));
    else if (settings->air_braking > 0.0f)
        mover_accelerate(agent, (vt_vec2){0}, settings->air_braking);
    float facing = moving ? heading_of(controls->move) : agent->now.heading;
    mover_turn_towards(agent, controls->aim ? controls->facing : facing, settings->turn_rate);
}

/* Ground too steep to climb gives no footing for a jump, or hops would climb it after all. */
static bool has_footing(const world *self, const mover *agent)
{
    terrain_sample ground = terrain_at(&self->core.level->ground, v3_planar(agent->now.position));
    const contact_state *contacts = &agent->contacts;
    if (contacts->on_steep_face && contacts->mesh_floor >= fmaxf(contacts->floor, ground.height))
        return false;
    return !agent->now.airborne &&
           (contacts->floor >= ground.height ||
            v2_length(ground.slope) <= self->core.traits[BODY_HERO].max_steepness);
}

void settle_hero(world *self, mover *agent)
{
    const hero_settings *settings = &self->core.settings.hero;
    hero_state *hero = &agent->hero;
    body_pose *pose = &agent->now;
    const float change = STEP_TIME / POSE_TIME;
    pose->aim = move_toward(pose->aim, hero->controls.aim ? 1.0f : 0.0f, change);

    /* A low ceiling keeps the hero from standing up. */
    float eased = move_toward(pose->crouch, hero->controls.crouch ? 1.0f : 0.0f, change);
    float headroom = agent->contacts.ceiling - pose->position.z;
    float needed = 1.0f - ramp(headroom, settings->crouch_height, settings->height);
    pose->crouch = glm_max(eased, glm_min(needed, pose->crouch));

    if (hero->jump_request > 0.0f && has_footing(self, agent)) {
        pose->velocity.z = sqrtf(2.0f * settings->gravity * settings->jump_height);
        pose->airborne = true;
        hero->jump_request = 0.0f;
    }
    if (pose->airborne && pose->velocity.z > 0.0f && !hero->controls.jump)
        pose->velocity.z = glm_max(pose->velocity.z - settings->jump_cut * STEP_TIME, 0.0f);
    hero->jump_request = glm_max(hero->jump_request - STEP_TIME, 0.0f);
    settle_walker(self, agent);
}

void world_steer(world *self, vt_id hero, hero_controls controls)
{
    mover *agent = find_mover_of_kind(self, hero, BODY_HERO);
    if (!agent || !v2_is_finite(controls.move) || !isfinite(controls.facing))
        return;
    if (controls.jump && !agent->hero.controls.jump && agent->hold == HOLD_NONE)
        agent->hero.jump_request = JUMP_GRACE;
    controls.move = v2_limit(controls.move, 1.0f);
    controls.facing = wrap_degrees(controls.facing);
    agent->hero.controls = controls;
}
