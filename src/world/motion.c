#include "world/motion.h"

#include "math/vector.h"
#include "world/platforms.h"

#define STEP_UP_SPEED 400.0f /* cm/s at which a body rises onto a step, so that it never pops */
#define SOFT_LANDING 350.0f  /* cm/s; a slower fall is only a step down */
#define SLOPE_LOOKAHEAD 2.0f /* steps */
#define SLOPE_REBOUND 1.01f  /* over 1, so that rounding never leaves any climb */
#define WHEEL_SHARE 0.5f     /* a wheel's diameter over the car's height */
#define SLOWEST_STRIDE 20.0f /* cm/s; a body that is merely nudged makes no footsteps */

float mover_height(const world *self, const mover *agent)
{
    float standing = self->core.traits[agent->kind].size.z;
    if (agent->kind != BODY_HERO)
        return standing;
    return glm_lerp(standing, glm_min(self->core.settings.hero.crouch_height, standing),
                    agent->now.crouch);
}

bool collide_with_piece(const world *self, mover *agent, vt_vec2 at, const solid_form *piece,
                        vt_id moving)
{
    const body_traits *traits = &self->core.traits[agent->kind];
    float feet = agent->now.position.z;
    /* On a ramp a car's upper end is above its middle. */
    float reach = traits->step_height + 0.5f * traits->size.y * fabsf(glm_rad(agent->now.pitch));
    float footing = piece_footing(piece, at, traits->max_steepness);
    if (footing <= feet + reach) {
        agent->contacts.floor = glm_max(agent->contacts.floor, footing);
        if (moving != VT_NO_ID &&
            (agent->contacts.platform == VT_NO_ID || footing > agent->contacts.platform_floor)) {
            agent->contacts.platform = moving;
            agent->contacts.platform_floor = footing;
        }
        return false;
    }
    if (piece->base.z >= feet + mover_height(self, agent) - HEAD_SLACK) {
        agent->contacts.ceiling = glm_min(agent->contacts.ceiling, piece->base.z);
        return false;
    }
    agent->contacts.blocked = true;
    return true;
}

bool collide_with_mover(const world *self, mover *agent, mover *other)
{
    float rise = other->now.position.z - agent->now.position.z;
    if (rise >= mover_height(self, agent) || -rise >= mover_height(self, other))
        return false;
    agent->contacts.blocked = true;
    other->contacts.blocked = true;
    return true;
}

void mover_accelerate(mover *agent, vt_vec2 wanted, float acceleration)
{
    vt_vec2 velocity = v3_planar(agent->now.velocity);
    vt_vec2 change = v2_limit(v2_sub(wanted, velocity), acceleration * STEP_TIME);
    agent->now.velocity = v2_at_height(v2_add(velocity, change), agent->now.velocity.z);
}

void mover_turn_towards(mover *agent, float heading, float turn_rate)
{
    float turn = wrap_degrees(heading - agent->now.heading);
    agent->spin = glm_clamp(turn / STEP_TIME, -turn_rate, turn_rate);
}

bool too_steep_ahead(const world *self, const mover *agent, vt_vec2 velocity, vt_vec2 *uphill)
{
    const terrain *ground = &self->core.level->ground;
    float limit = self->core.traits[agent->kind].max_steepness;
    if (ground->steepest <= limit || (velocity.x == 0.0f && velocity.y == 0.0f))
        return false;
    terrain_sample ahead = terrain_at(ground, v2_add_scaled(v3_planar(agent->now.position),
                                                            velocity, SLOPE_LOOKAHEAD * STEP_TIME));
    if (v2_dot(ahead.slope, ahead.slope) <= limit * limit)
        return false;
    if (uphill)
        *uphill = v2_normalize(ahead.slope);
    return v2_dot(velocity, ahead.slope) > 0.0f && ahead.height > agent->now.position.z;
}

/* Such a slope acts as a wall. Where two meet, turning along one may run into the other. */
static void refuse_steep_ground(const world *self, mover *agent)
{
    vt_vec2 velocity = v3_planar(agent->now.velocity);
    vt_vec2 uphill;
    if (!too_steep_ahead(self, agent, velocity, &uphill))
        return;
    velocity = v2_add_scaled(velocity, uphill, -SLOPE_REBOUND * v2_dot(velocity, uphill));
    if (too_steep_ahead(self, agent, velocity, NULL))
        velocity = (vt_vec2){0};
    agent->now.velocity = v2_at_height(velocity, agent->now.velocity.z);
    agent->contacts.blocked = true;
}

void steer_mover(const world *self, mover *agent)
{
    ride_begin_steering(self, agent);
    if (agent->kind == BODY_CAR)
        steer_car(self, agent);
    else if (agent->kind == BODY_HERO)
        steer_hero(self, agent);
    else
        steer_unit(self, agent);
    ride_end_steering(self, agent);
    agent->contacts.driven =
        v2_limit(v3_planar(agent->now.velocity), self->core.traits[agent->kind].speed_limit);
    agent->now.velocity = v2_at_height(agent->contacts.driven, agent->now.velocity.z);
    refuse_steep_ground(self, agent);
    if (agent->contacts.wall_count > 0)
        refuse_mesh_walls(self, agent);
}

void settle_mover(world *self, mover *agent)
{
    if (agent->kind == BODY_CAR)
        ride_settle(self, agent, settle_car);
    else if (agent->kind == BODY_HERO)
        ride_settle(self, agent, settle_hero);
    else
        ride_settle(self, agent, settle_walker);
}

void mover_fly(const world *self, mover *agent)
{
    body_pose *pose = &agent->now;
    float pull = self->core.traits[agent->kind].gravity * STEP_TIME;
    pose->position.z += (pose->velocity.z - 0.5f * pull) * STEP_TIME;
    pose->velocity.z = glm_max(pose->velocity.z - pull, -MAX_FREE_SPEED);
    float highest = agent->contacts.ceiling - mover_height(self, agent);
    if (pose->position.z > highest) {
        pose->position.z = highest;
        pose->velocity.z = glm_min(pose->velocity.z, 0.0f);
    }
}

void mover_land(world *self, mover *agent)
{
    if (agent->now.airborne && agent->now.velocity.z < -SOFT_LANDING)
        raise_event(self, WORLD_LANDING, agent, -agent->now.velocity.z);
    agent->now.airborne = false;
    agent->now.velocity.z = 0.0f;
}

float stride_rate(const world *self, const mover *agent, vt_vec2 velocity, float heading)
{
    float height = self->core.traits[agent->kind].size.z;
    if (agent->kind == BODY_CAR)
        return v2_dot(velocity, heading_direction(heading)) / (GLM_PIf * WHEEL_SHARE * height);
    /* A runner takes longer steps as well as quicker ones. */
    float speed = v2_length(velocity);
    return speed < SLOWEST_STRIDE ? 0.0f : speed / (0.55f * height + 0.3f * speed);
}

static void walk(world *self, mover *agent, float ground, float floor)
{
    body_pose *pose = &agent->now;
    float moved = v2_distance(v3_planar(pose->position), v3_planar(agent->before.position));
    float allowed =
        moved * self->core.traits[agent->kind].max_steepness + STEP_UP_SPEED * STEP_TIME;
    if (pose->position.z - floor > allowed) {
        pose->airborne = true;
        pose->velocity.z = glm_min(pose->velocity.z, 0.0f);
        return;
    }
    float height = glm_max(glm_min(floor, pose->position.z + allowed), ground);
    pose->velocity.z = glm_min(height - pose->position.z, allowed) / STEP_TIME;
    pose->position.z = height;

    vt_vec2 velocity = v3_planar(pose->velocity);
    float stride = pose->stride + stride_rate(self, agent, velocity, pose->heading) * STEP_TIME;
    if ((int)(2.0f * stride) > (int)(2.0f * pose->stride))
        raise_event(self, WORLD_FOOTSTEP, agent, v2_length(velocity));
    pose->stride = stride >= 1.0f ? stride - 1.0f : stride;
}

static void fall(world *self, mover *agent, float ground, float floor)
{
    body_pose *pose = &agent->now;
    mover_fly(self, agent);
    pose->position.z = glm_max(pose->position.z, ground);
    if (pose->position.z > floor || pose->velocity.z > 0.0f)
        return;
    /* A body that has only just reached a ledge climbs the rest as a step. */
    pose->position.z = glm_max(glm_min(floor, agent->before.position.z), ground);
    mover_land(self, agent);
}

void settle_walker(world *self, mover *agent)
{
    body_pose *pose = &agent->now;
    float ground = terrain_height(&self->core.level->ground, v3_planar(pose->position));
    float floor = glm_max(ground, agent->contacts.floor);
    pose->heading = wrap_degrees(pose->heading + agent->spin * STEP_TIME);
    if (!pose->airborne)
        walk(self, agent, ground, floor);
    if (pose->airborne)
        fall(self, agent, ground, floor);
}
