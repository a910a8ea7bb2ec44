#include "world/motion.h"

#include "math/vector.h"

#define POSE_TIME 0.18f  /* s to crouch, stand, or raise or lower the aim */
#define JUMP_GRACE 0.12f /* s: a jump pressed this long before landing still happens */

static float pace(const hero_settings *settings, const mover *figure)
{
    const hero_controls *controls = &figure->hero.controls;
    if (controls->crouch || figure->now.crouch > 0.5f)
        return settings->crouch_speed;
    if (controls->aim)
        return settings->aim_speed;
    return controls->sprint ? settings->sprint_speed : settings->walk_speed;
}

void steer_hero(const world *scene, mover *figure)
{
    const hero_settings *settings = &scene->core.settings.hero;
    const hero_controls *controls = &figure->hero.controls;
    bool moving = v2_length(controls->move) > 0.0f;
    /* In the air, letting go keeps the jump's course. */
    if (moving || !figure->now.airborne)
        mover_accelerate(figure, v2_scale(controls->move, pace(settings, figure)),
                         settings->acceleration *
                             (figure->now.airborne ? settings->air_control : 1.0f));
    float facing = moving ? heading_of(controls->move) : figure->now.heading;
    mover_turn_towards(figure, controls->aim ? controls->facing : facing, settings->turn_rate);
}

/* Nobody stands up into a ceiling. */
static void ease_crouch(const hero_settings *settings, mover *figure)
{
    body_pose *pose = &figure->now;
    float eased = move_toward(pose->crouch, figure->hero.controls.crouch ? 1.0f : 0.0f,
                              STEP_TIME / POSE_TIME);
    float headroom = figure->met.ceiling - pose->position.z;
    float needed = 1.0f - ramp(headroom, settings->crouch_height, settings->height);
    pose->crouch = glm_max(eased, glm_min(needed, pose->crouch));
}

/* Ground too steep to climb gives no footing for a jump, or hops would climb it after all. */
static bool has_footing(const world *scene, const mover *figure)
{
    terrain_sample ground = terrain_at(&scene->core.level->ground, v3_planar(figure->now.position));
    return !figure->now.airborne &&
           (figure->met.floor >= ground.height ||
            v2_length(ground.slope) <= scene->core.traits[BODY_HERO].max_steepness);
}

static void try_jump(const world *scene, mover *figure)
{
    const hero_settings *settings = &scene->core.settings.hero;
    if (figure->hero.jump_wish > 0.0f && has_footing(scene, figure)) {
        figure->now.velocity.z = sqrtf(2.0f * settings->gravity * settings->jump_height);
        figure->now.airborne = true;
        figure->hero.jump_wish = 0.0f;
    }
    figure->hero.jump_wish = glm_max(figure->hero.jump_wish - STEP_TIME, 0.0f);
}

void settle_hero(world *scene, mover *figure)
{
    const hero_settings *settings = &scene->core.settings.hero;
    ease_crouch(settings, figure);
    figure->now.aim = move_toward(figure->now.aim, figure->hero.controls.aim ? 1.0f : 0.0f,
                                  STEP_TIME / POSE_TIME);
    try_jump(scene, figure);
    settle_walker(scene, figure);
}

void world_steer(world *scene, vt_id hero, hero_controls controls)
{
    mover *figure = find_mover_of_kind(scene, hero, BODY_HERO);
    if (!figure || !v2_is_finite(controls.move) || !isfinite(controls.facing))
        return;
    if (controls.jump && !figure->hero.controls.jump && figure->hold == HOLD_NONE)
        figure->hero.jump_wish = JUMP_GRACE;
    controls.move = v2_limit(controls.move, 1.0f);
    controls.facing = wrap_degrees(controls.facing);
    figure->hero.controls = controls;
}
