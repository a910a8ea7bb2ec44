#include "world/platforms.h"

#include "math/vector.h"

#define FLUSH 0.5f      /* cm; a platform this far below another floor still carries a body */
#define FOOT_REACH 2.0f /* cm under a body's feet */

platform *find_platform(const world *self, vt_id id)
{
    for (size_t i = 0; id != VT_NO_ID && i < self->platform_count; i++)
        if (self->platforms[i].id == id)
            return &self->platforms[i];
    return NULL;
}

static trajectory_point point_at(const platform *moving, int64_t ticks)
{
    return trajectory_at(&moving->path,
                         (double)(moving->ticks + ticks) / (double)WORLD_TICKS_PER_SECOND);
}

solid_form platform_form(const platform *moving, int64_t ticks)
{
    trajectory_point point = point_at(moving, ticks);
    solid_form form = moving->start;
    form.base = position_on_trajectory(form.base, &point);
    form.heading = heading_on_trajectory(form.heading, &point);
    return form;
}

vt_vec3 platform_carry(const platform *moving, vt_vec2 point, int64_t ticks)
{
    trajectory_point now = point_at(moving, 0);
    trajectory_point from = point_at(moving, ticks - STEP_TICKS);
    trajectory_point to = point_at(moving, ticks);
    vt_vec2 arm = v2_sub(point, v3_planar(position_on_trajectory(moving->start.base, &now)));
    /* The point swings along a chord, which is square to its arm at the middle of the step. */
    float middle = (float)(0.5 * (from.degrees + to.degrees) - now.degrees);
    float chord = 2.0f * sinf(glm_rad(0.5f * moving->path.turn * STEP_TIME)) * v2_length(arm);
    vt_vec2 swing = v2_scale(heading_direction(heading_of(arm) + middle + 90.0f), chord);
    vt_vec3 move = {(float)(to.x - from.x), (float)(to.y - from.y), (float)(to.z - from.z)};
    return v3_scale(v3_add(move, v2_at_height(swing, 0.0f)), (float)WORLD_STEPS_PER_SECOND);
}

void platform_start(world *self, solid *moved, trajectory path)
{
    platform *slot = find_platform(self, moved->id);
    moved->moving = trajectory_moves(&path);
    if (slot) {
        for (self->platform_count--; slot < self->platforms + self->platform_count; slot++)
            slot[0] = slot[1];
    }
    if (!moved->moving)
        return;
    slot = self->platforms + self->platform_count++;
    for (; slot > self->platforms && slot[-1].id > moved->id; slot--)
        slot[0] = slot[-1];
    *slot = (platform){moved->id, moved->form, path, self->core.lead};
}

void platforms_redraw(world *self)
{
    for (size_t i = 0; i < self->platform_count; i++) {
        const platform *moving = &self->platforms[i];
        solid *drawn = &self->solids[world_solid(self, moving->id) - self->solids];
        drawn->form = platform_form(moving, -self->core.lead);
        drawn->bounds = solid_bounds(&drawn->form);
    }
}

bool world_platform(const world *self, vt_id id, platform_pose *pose)
{
    const platform *moving = find_platform(self, id);
    if (!moving)
        return false;
    const solid_form *form = &world_solid(self, id)->form;
    *pose = (platform_pose){form->base, form->heading, point_at(moving, -self->core.lead).velocity,
                            moving->path.turn};
    return true;
}

vt_id platform_beneath(const world *self, const mover *agent, vt_vec3 feet)
{
    float radius = 0.5f * self->core.traits[agent->kind].size.x;
    vt_sweep down = {.from = {feet.x, feet.y, feet.z + 2.0f * radius},
                     .to = {feet.x, feet.y, feet.z + radius - FOOT_REACH},
                     .radius = radius};
    for (size_t i = 0; i < self->platform_count; i++) {
        const solid *drawn = world_solid(self, self->platforms[i].id);
        vt_hit hit;
        if ((drawn->channels & CHANNEL_BIT(VT_CHANNEL_PAWN)) && sweep_solid(drawn, &down, &hit) &&
            !hit.started_inside)
            return drawn->id;
    }
    return VT_NO_ID;
}

void platform_push(world *self, mover *agent, float share)
{
    if (agent->hold != HOLD_NONE || agent->now.airborne)
        return;
    const platform *moving =
        find_platform(self, platform_beneath(self, agent, body_of(self, agent)->pose.position));
    if (!moving)
        return;
    vt_vec3 carry = platform_carry(moving, v3_planar(agent->now.position), STEP_TICKS);
    agent->now.velocity = v3_limit(v3_add_scaled(agent->now.velocity, carry, share),
                                   self->core.traits[agent->kind].speed_limit);
    body_of(self, agent)->pose.velocity = agent->now.velocity;
    physics_invalidate(self);
}

/* ---- Riding ---- */

void ride_begin_steering(const world *self, mover *agent)
{
    contact_state *contacts = &agent->contacts;
    const platform *moving = find_platform(self, contacts->platform);
    if (!moving)
        return;
    body_pose *pose = &agent->now;
    vt_vec2 at = v3_planar(pose->position);
    float floor = fmaxf(contacts->floor, terrain_height(&self->core.level->ground, at));
    if (contacts->platform_floor < floor - FLUSH || pose->position.z > floor + RIDE_HEIGHT) {
        contacts->platform = VT_NO_ID;
        return;
    }
    vt_vec2 own = v2_sub(v3_planar(pose->velocity), v3_planar(platform_carry(moving, at, 0)));
    vt_vec2 ahead = heading_direction(moving->path.turn * STEP_TIME);
    own = v2_add_scaled(v2_scale(ahead, own.y), v2_right(ahead), own.x);
    pose->velocity = v2_at_height(own, pose->velocity.z);
}

/* The velocity that a step leaves is the one that moves the body in the next. */
void ride_end_steering(const world *self, mover *agent)
{
    const platform *moving = find_platform(self, agent->contacts.platform);
    if (!moving)
        return;
    vt_vec3 carry = platform_carry(moving, v3_planar(agent->now.position), STEP_TICKS);
    agent->now.velocity.x += carry.x;
    agent->now.velocity.y += carry.y;
}

void ride_settle(world *self, mover *agent, void (*settle)(world *, mover *))
{
    const platform *moving = find_platform(self, agent->contacts.platform);
    if (!moving) {
        settle(self, agent);
        return;
    }
    body_pose *pose = &agent->now;
    body_pose before = agent->before;
    vt_vec3 past = platform_carry(moving, v3_planar(pose->position), 0);
    vt_vec3 carry = platform_carry(moving, v3_planar(pose->position), STEP_TICKS);
    carry.z = past.z; /* heights change in this step, not the next */
    agent->before.position = v3_add_scaled(before.position, past, STEP_TIME);
    agent->before.velocity = v3_sub(before.velocity, past);
    agent->contacts.driven = v2_sub(agent->contacts.driven, v3_planar(carry));
    pose->position.z = agent->before.position.z;
    pose->velocity = v3_sub(pose->velocity, carry);
    settle(self, agent);
    pose->velocity = v3_add(pose->velocity, carry);
    pose->heading = wrap_degrees(pose->heading + moving->path.turn * STEP_TIME);
    agent->before = before;
}
