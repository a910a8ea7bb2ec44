#include "world/motion.h"

#include "math/vector.h"

#define HEAD_SLACK 1.0f      /* cm by which a head may graze a ceiling */
#define STEP_UP_SPEED 400.0f /* cm/s at which a body rises onto a step, so that it never pops */
#define SOFT_LANDING 350.0f  /* cm/s; a slower fall is only a step down */
#define SLOPE_LOOKAHEAD 2.0f /* steps */
#define SLOPE_REBOUND 1.01f  /* over 1, so that rounding never leaves any climb */
#define WHEEL_SHARE 0.5f     /* a wheel's diameter over the car's height */
#define SLOWEST_STRIDE 20.0f /* cm/s; a body that is merely nudged makes no footsteps */

float mover_height(const world *scene, const mover *figure)
{
    float standing = scene->core.traits[figure->kind].size.z;
    if (figure->kind != BODY_HERO)
        return standing;
    return glm_lerp(standing, glm_min(scene->core.settings.hero.crouch_height, standing),
                    figure->now.crouch);
}

bool meet_piece(const world *scene, mover *figure, vt_vec2 at, const solid_form *piece)
{
    const body_traits *traits = &scene->core.traits[figure->kind];
    float feet = figure->now.position.z;
    /* On a ramp a car's upper end is above its middle. */
    float reach = traits->step_height + 0.5f * traits->size.y * fabsf(glm_rad(figure->now.pitch));
    float footing = piece_footing(piece, at, traits->max_steepness);
    if (footing <= feet + reach) {
        figure->met.floor = glm_max(figure->met.floor, footing);
        return false;
    }
    if (piece->base.z >= feet + mover_height(scene, figure) - HEAD_SLACK) {
        figure->met.ceiling = glm_min(figure->met.ceiling, piece->base.z);
        return false;
    }
    figure->met.blocked = true;
    return true;
}

bool meet_mover(const world *scene, mover *figure, mover *other)
{
    float rise = other->now.position.z - figure->now.position.z;
    if (rise >= mover_height(scene, figure) || -rise >= mover_height(scene, other))
        return false;
    figure->met.blocked = true;
    other->met.blocked = true;
    return true;
}

void mover_accelerate(mover *figure, vt_vec2 wanted, float acceleration)
{
    vt_vec2 velocity = v3_planar(figure->now.velocity);
    vt_vec2 change = v2_limit(v2_sub(wanted, velocity), acceleration * STEP_TIME);
    figure->now.velocity = v2_at_height(v2_add(velocity, change), figure->now.velocity.z);
}

void mover_turn_towards(mover *figure, float heading, float turn_rate)
{
    float turn = wrap_degrees(heading - figure->now.heading);
    figure->spin = glm_clamp(turn / STEP_TIME, -turn_rate, turn_rate);
}

bool too_steep_ahead(const world *scene, const mover *figure, vt_vec2 velocity, vt_vec2 *uphill)
{
    const terrain *ground = &scene->core.level->ground;
    float limit = scene->core.traits[figure->kind].max_steepness;
    if (ground->steepest <= limit || (velocity.x == 0.0f && velocity.y == 0.0f))
        return false;
    terrain_sample ahead = terrain_at(ground, v2_add_scaled(v3_planar(figure->now.position),
                                                            velocity, SLOPE_LOOKAHEAD * STEP_TIME));
    if (v2_dot(ahead.slope, ahead.slope) <= limit * limit)
        return false;
    if (uphill)
        *uphill = v2_normalize(ahead.slope);
    return v2_dot(velocity, ahead.slope) > 0.0f && ahead.height > figure->now.position.z;
}

/* Such a slope acts as a wall. Where two meet, turning along one may run into the other. */
static void refuse_steep_ground(const world *scene, mover *figure)
{
    vt_vec2 velocity = v3_planar(figure->now.velocity);
    vt_vec2 uphill;
    if (!too_steep_ahead(scene, figure, velocity, &uphill))
        return;
    velocity = v2_add_scaled(velocity, uphill, -SLOPE_REBOUND * v2_dot(velocity, uphill));
    if (too_steep_ahead(scene, figure, velocity, NULL))
        velocity = (vt_vec2){0};
    figure->now.velocity = v2_at_height(velocity, figure->now.velocity.z);
    figure->met.blocked = true;
}

vt_vec2 mover_safe_velocity(const world *scene, const mover *figure, vt_vec2 velocity)
{
    return v2_limit(velocity, scene->core.traits[figure->kind].speed_limit);
}

void steer_mover(const world *scene, mover *figure)
{
    if (figure->kind == BODY_CAR)
        steer_car(scene, figure);
    else if (figure->kind == BODY_HERO)
        steer_hero(scene, figure);
    else
        steer_unit(scene, figure);
    figure->met.driven = mover_safe_velocity(scene, figure, v3_planar(figure->now.velocity));
    figure->now.velocity = v2_at_height(figure->met.driven, figure->now.velocity.z);
    refuse_steep_ground(scene, figure);
}

void settle_mover(world *scene, mover *figure)
{
    if (figure->kind == BODY_CAR)
        settle_car(scene, figure);
    else if (figure->kind == BODY_HERO)
        settle_hero(scene, figure);
    else
        settle_walker(scene, figure);
}

void mover_fly(const world *scene, mover *figure)
{
    body_pose *pose = &figure->now;
    float pull = scene->core.traits[figure->kind].gravity * STEP_TIME;
    pose->position.z += (pose->velocity.z - 0.5f * pull) * STEP_TIME;
    pose->velocity.z = glm_max(pose->velocity.z - pull, -MAX_FREE_SPEED);
    float highest = figure->met.ceiling - mover_height(scene, figure);
    if (pose->position.z > highest) {
        pose->position.z = highest;
        pose->velocity.z = glm_min(pose->velocity.z, 0.0f);
    }
}

void mover_land(world *scene, mover *figure)
{
    if (figure->now.airborne && figure->now.velocity.z < -SOFT_LANDING)
        raise_event(scene, WORLD_LANDING, figure, -figure->now.velocity.z);
    figure->now.airborne = false;
    figure->now.velocity.z = 0.0f;
}

float stride_rate(const world *scene, const mover *figure, vt_vec2 velocity, float heading)
{
    float height = scene->core.traits[figure->kind].size.z;
    if (figure->kind == BODY_CAR)
        return v2_dot(velocity, heading_direction(heading)) / (GLM_PIf * WHEEL_SHARE * height);
    /* A runner takes longer steps as well as quicker ones. */
    float speed = v2_length(velocity);
    return speed < SLOWEST_STRIDE ? 0.0f : speed / (0.55f * height + 0.3f * speed);
}

static void count_steps(world *scene, mover *figure)
{
    body_pose *pose = &figure->now;
    vt_vec2 velocity = v3_planar(pose->velocity);
    float stride = pose->stride + stride_rate(scene, figure, velocity, pose->heading) * STEP_TIME;
    if ((int)(2.0f * stride) > (int)(2.0f * pose->stride))
        raise_event(scene, WORLD_FOOTSTEP, figure, v2_length(velocity));
    pose->stride = stride >= 1.0f ? stride - 1.0f : stride;
}

static void walk(world *scene, mover *figure, float ground, float floor)
{
    body_pose *pose = &figure->now;
    float moved = v2_distance(v3_planar(pose->position), v3_planar(figure->before.position));
    float allowed =
        moved * scene->core.traits[figure->kind].max_steepness + STEP_UP_SPEED * STEP_TIME;
    if (pose->position.z - floor > allowed) {
        pose->airborne = true;
        pose->velocity.z = glm_min(pose->velocity.z, 0.0f);
        return;
    }
    float height = glm_max(glm_min(floor, pose->position.z + allowed), ground);
    pose->velocity.z = glm_min(height - pose->position.z, allowed) / STEP_TIME;
    pose->position.z = height;
    count_steps(scene, figure);
}

static void fall(world *scene, mover *figure, float ground, float floor)
{
    body_pose *pose = &figure->now;
    mover_fly(scene, figure);
    pose->position.z = glm_max(pose->position.z, ground);
    if (pose->position.z > floor || pose->velocity.z > 0.0f)
        return;
    /* One who has only just caught a ledge climbs the rest as a step. */
    pose->position.z = glm_max(glm_min(floor, figure->before.position.z), ground);
    mover_land(scene, figure);
}

void settle_walker(world *scene, mover *figure)
{
    body_pose *pose = &figure->now;
    float ground = terrain_height(&scene->core.level->ground, v3_planar(pose->position));
    float floor = glm_max(ground, figure->met.floor);
    pose->heading = wrap_degrees(pose->heading + figure->spin * STEP_TIME);
    if (!pose->airborne)
        walk(scene, figure, ground, floor);
    if (pose->airborne)
        fall(scene, figure, ground, floor);
}
