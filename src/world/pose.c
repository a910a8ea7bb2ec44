/* Drawn poses: blended between two steps for a free body, and in closed form for a held one. */
#include "world/motion.h"

#include "math/vector.h"
#include "world/platforms.h"

static float fraction_of(float value)
{
    return value - floorf(value);
}

static body_pose blended_pose(const mover *agent, float share)
{
    const body_pose *from = &agent->before;
    body_pose pose = agent->now;
    float strides = fraction_of(pose.stride - from->stride + 0.5f) - 0.5f;
    pose.position = v3_lerp(from->position, pose.position, share);
    pose.heading = lerp_degrees(from->heading, pose.heading, share);
    pose.velocity = v3_lerp(from->velocity, pose.velocity, share);
    pose.stride = fraction_of(from->stride + strides * share);
    pose.steer = glm_lerp(from->steer, pose.steer, share);
    pose.pitch = glm_lerp(from->pitch, pose.pitch, share);
    pose.roll = glm_lerp(from->roll, pose.roll, share);
    pose.crouch = glm_lerp(from->crouch, pose.crouch, share);
    pose.aim = glm_lerp(from->aim, pose.aim, share);
    return pose;
}

static float coordinate(float start, double offset)
{
    return glm_clamp((float)((double)start + offset), -WORLD_MAX_COORDINATE, WORLD_MAX_COORDINATE);
}

vt_vec3 position_on_trajectory(vt_vec3 start, const trajectory_point *point)
{
    return (vt_vec3){coordinate(start.x, point->x), coordinate(start.y, point->y),
                     coordinate(start.z, point->z)};
}

float heading_on_trajectory(float start, const trajectory_point *point)
{
    return wrap_degrees((float)remainder((double)start + point->degrees, 360.0));
}

static body_pose held_pose(const world *self, const mover *agent)
{
    body_pose pose = agent->now;
    double time = (double)agent->held_ticks / (double)WORLD_TICKS_PER_SECOND;
    trajectory_point point = trajectory_at(&(trajectory){pose.velocity, agent->spin}, time);
    double strides =
        (double)stride_rate(self, agent, v3_planar(pose.velocity), pose.heading) * time;
    pose.position = position_on_trajectory(pose.position, &point);
    pose.heading = heading_on_trajectory(pose.heading, &point);
    pose.velocity = point.velocity;
    pose.stride = fraction_of(pose.stride + (float)fmod(strides, 1.0));
    return pose;
}

void mover_redraw(world *self, const mover *agent)
{
    body *drawn = body_of(self, agent);
    bool teleported = drawn->pose.teleported || agent->jumped;
    if (agent->hold != HOLD_NONE)
        drawn->pose = held_pose(self, agent);
    else if (self->core.lead > 0)
        drawn->pose = blended_pose(agent, 1.0f - (float)self->core.lead / (float)STEP_TICKS);
    else
        drawn->pose = agent->now;
    drawn->pose.teleported = teleported;
    drawn->hold = agent->hold;
    /* Contacts are those of a physics step, which a held body or a new one has not had. */
    drawn->platform = agent->hold == HOLD_NONE ? agent->contacts.platform : VT_NO_ID;
    if (drawn->platform == VT_NO_ID && !drawn->pose.airborne)
        drawn->platform = platform_beneath(self, agent, drawn->pose.position);
    const platform *moving = find_platform(self, drawn->platform);
    drawn->pose.carry =
        moving ? platform_carry(moving, v3_planar(drawn->pose.position), 0) : (vt_vec3){0};
}

void mover_resume(world *self, mover *agent)
{
    agent->before = agent->now;
    agent->before.position = v3_add_scaled(agent->now.position, agent->now.velocity, -STEP_TIME);
    agent->before.heading = wrap_degrees(agent->now.heading - agent->spin * STEP_TIME);
    mover_redraw(self, agent);
}

solid_form body_form(const body *drawn)
{
    return (solid_form){.shape = drawn->kind == BODY_CAR ? SHAPE_BOX : SHAPE_CYLINDER,
                        .base = drawn->pose.position,
                        .size = drawn->size,
                        .heading = drawn->pose.heading};
}

vt_bounds body_bounds(const body *drawn)
{
    solid_form form = body_form(drawn);
    return solid_bounds(&form);
}
