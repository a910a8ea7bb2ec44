/* Drawn poses: blended between two steps for a free body, and in closed form for a held one. */
#include "world/motion.h"

#include "math/vector.h"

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

/* A turning glide runs round a circle. Its chord is the velocity turned by half of the angle. */
static body_pose held_pose(const world *self, const mover *agent)
{
    body_pose pose = agent->now;
    double time = (double)agent->held_ticks / (double)WORLD_TICKS_PER_SECOND;
    double degrees = (double)agent->spin * time;
    double half = degrees * (GLM_PI / 360.0);
    double chord = half == 0.0 ? time : time * sin(half) / half;
    double east = (double)pose.velocity.x;
    double north = (double)pose.velocity.y;
    double strides =
        (double)stride_rate(self, agent, v3_planar(pose.velocity), pose.heading) * time;

    pose.position.x = coordinate(pose.position.x, chord * (east * cos(half) + north * sin(half)));
    pose.position.y = coordinate(pose.position.y, chord * (north * cos(half) - east * sin(half)));
    pose.position.z = coordinate(pose.position.z, (double)pose.velocity.z * time);
    pose.velocity.x = (float)(east * cos(2.0 * half) + north * sin(2.0 * half));
    pose.velocity.y = (float)(north * cos(2.0 * half) - east * sin(2.0 * half));
    pose.heading = wrap_degrees((float)remainder((double)pose.heading + degrees, 360.0));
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
