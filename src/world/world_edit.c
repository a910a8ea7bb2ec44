/* Edits: adding, moving, holding and removing bodies and solids. */
#include "world/state.h"

#include "math/vector.h"
#include "text/hash.h"
#include "text/text.h"
#include "world/platforms.h"

#include <string.h>

#define MAX_GLIDE_SPEED 1e6f /* cm/s */
#define MAX_GLIDE_TURN 1e5f  /* degrees a second */
#define MAX_RATING 1e9f      /* a weight or a priority */
#define LEAST_BOX_SIZE 0.01f /* cm */

/* As vt_fail, for a function that returns an id. */
#define fail_id(error, ...) (vt_error_set(error, __VA_ARGS__), VT_NO_ID)

static bool check_position(vt_vec3 position, vt_error *error)
{
    return v3_is_within(position, WORLD_MAX_COORDINATE) ||
           vt_fail(error, "a position is at most %d cm from the origin on each axis",
                   (int)WORLD_MAX_COORDINATE);
}

static bool check_new_name(const world *self, const char *name, vt_error *error)
{
    if (!name[0] || strlen(name) >= VT_NAME_SIZE)
        return vt_fail(error, "a name is 1 to %d bytes long", VT_NAME_SIZE - 1);
    return world_find(self, name) == VT_NO_ID ||
           vt_fail(error, "there is already a body or solid named '%s'", name);
}

static mover *require_mover(const world *self, vt_id id, vt_error *error)
{
    mover *agent = find_mover(self, id);
    const solid *fixed = world_solid(self, id);
    if (fixed)
        vt_error_set(error, "'%s' is a solid, and this takes a body", fixed->name);
    else if (!agent)
        vt_error_set(error, "there is no such body or solid");
    return agent;
}

/* ---- Bodies ---- */

vt_id add_body(world *self, const map_body *start)
{
    vt_id id = self->core.next_id;
    if (!reserve_bodies(self, self->body_count + 1) ||
        !name_index_add(&self->names, start->name, id))
        return VT_NO_ID;
    body *drawn = &self->bodies[self->body_count];
    mover *agent = &self->movers[self->body_count++];
    *drawn = (body){.id = id,
                    .kind = start->kind,
                    .size = self->core.traits[start->kind].size,
                    .weight = start->weight,
                    .priority = start->priority,
                    .eligible = start->kind == BODY_TARGET && start->eligible};
    vt_text_copy(drawn->name, sizeof drawn->name, start->name);
    *agent = (mover){.kind = start->kind,
                     .now = {.position = start->position, .heading = start->heading},
                     .stream = hash_name(start->name) + self->core.seed * HASH_START,
                     .start = start->position,
                     .start_heading = start->heading};
    if (start->kind == BODY_UNIT)
        agent->unit = (unit_state){.home = start->home, .roam = start->roam};
    mover_resume(self, agent);
    platform_push(self, agent, 1.0f);
    return self->core.next_id++;
}

vt_id world_spawn(world *self, body_kind kind, const char *name, vt_vec2 at, vt_error *error)
{
    if (!check_new_name(self, name, error) || !check_position(v2_at_height(at, 0.0f), error))
        return VT_NO_ID;
    if (self->body_count == MAX_BODIES)
        return fail_id(error, "a world has at most %d bodies", MAX_BODIES);
    map_body start = {.kind = kind,
                      .position = v2_at_height(at, map_floor_at(self->core.level, at, 0.0f)),
                      .home = at,
                      .eligible = true};
    vt_text_copy(start.name, sizeof start.name, name);
    vt_id id = add_body(self, &start);
    return id != VT_NO_ID ? id : fail_id(error, "out of memory");
}

static void set_hold(world *self, mover *agent, body_hold hold, body_pose pose, float spin)
{
    if (hold == HOLD_NONE || agent->hold == HOLD_NONE)
        physics_invalidate(self);
    agent->hold = hold;
    agent->now = pose;
    agent->now.teleported = false;
    agent->spin = spin;
    agent->held_ticks = 0;
    agent->contacts.platform = VT_NO_ID;
    mover_resume(self, agent);
    if (v3_equal(pose.velocity, (vt_vec3){0}))
        platform_push(self, agent, 1.0f); /* at rest on a platform is at rest in its frame */
}

static void teleport(world *self, mover *agent, body_hold hold, vt_vec3 position, float heading)
{
    agent->jumped = true;
    set_hold(self, agent, hold, (body_pose){.position = position, .heading = wrap_degrees(heading)},
             0.0f);
}

bool world_release(world *self, vt_id id, vt_error *error)
{
    mover *agent = require_mover(self, id, error);
    if (!agent || agent->hold == HOLD_NONE)
        return agent != NULL;
    body_pose pose = body_of(self, agent)->pose;
    /* It joins the physics, which is a little ahead of the drawn poses. */
    float lead = (float)self->core.lead / (float)WORLD_TICKS_PER_SECOND;
    pose.velocity = v3_limit(pose.velocity, MAX_FREE_SPEED);
    pose.position = v3_add_scaled(pose.position, pose.velocity, lead);
    pose.heading = wrap_degrees(pose.heading + agent->spin * lead);
    pose.airborne = pose.velocity.z > 0.0f;
    set_hold(self, agent, HOLD_NONE, pose, agent->spin);
    return true;
}

void world_respawn(world *self, vt_id id)
{
    mover *agent = find_mover(self, id);
    if (!agent)
        return;
    if (agent->kind == BODY_UNIT)
        agent->unit = (unit_state){
            .home = v3_planar(agent->start), .roam = agent->unit.roam, .draws = agent->unit.draws};
    teleport(self, agent, HOLD_NONE, agent->start, agent->start_heading);
}

bool world_track(world *self, vt_id id, float weight, vt_error *error)
{
    const mover *agent = require_mover(self, id, error);
    if (!agent)
        return false;
    if (!(weight >= 0.0f && weight <= MAX_RATING))
        return vt_fail(error, "a weight is from 0 to %d", (int)MAX_RATING);
    body_of(self, agent)->weight = weight;
    return true;
}

bool world_prioritise(world *self, vt_id id, float priority, vt_error *error)
{
    const mover *agent = require_mover(self, id, error);
    if (!agent)
        return false;
    if (!(fabsf(priority) <= MAX_RATING))
        return vt_fail(error, "a priority is at most %d either way", (int)MAX_RATING);
    body_of(self, agent)->priority = priority;
    return true;
}

/* ---- Solids ---- */

/* Takes a copy of the map's solids at the first change, with room for one more. */
static bool copy_solids_on_write(world *self, vt_error *error)
{
    size_t count = 0;
    world_solids(self, &count);
    if (!reserve_solids(self, count + 1))
        return vt_fail(error, "out of memory");
    if (self->core.solids_revision == 0) {
        for (size_t i = 0; i < count; i++)
            self->solids[i] = self->core.level->solids[i];
        self->solid_count = count;
        self->core.solids_revision = self->core.level->hash | 1U;
    }
    return true;
}

static void record_solid_change(world *self, world_edit_kind change, const solid *changed)
{
    uint64_t hash = hash_bytes(self->core.solids_revision, &change, sizeof change);
    self->core.solids_revision = hash_bytes(hash, changed, offsetof(solid, bounds)) | 1U;
    physics_invalidate(self);
}

vt_id world_box(world *self, const char *name, vt_vec3 base, vt_vec3 size, unsigned channels,
                vt_error *error)
{
    if (!check_new_name(self, name, error) || !check_position(base, error))
        return VT_NO_ID;
    size_t count = 0;
    world_solids(self, &count);
    if (count == MAX_SOLIDS)
        return fail_id(error, "a world has at most %d solids", MAX_SOLIDS);
    if (!v3_is_within(size, WORLD_MAX_COORDINATE) ||
        fminf(size.x, fminf(size.y, size.z)) < LEAST_BOX_SIZE)
        return fail_id(error, "each of a box's sizes is from 0.01 to %d cm",
                       (int)WORLD_MAX_COORDINATE);
    if (!copy_solids_on_write(self, error) ||
        !name_index_add(&self->names, name, self->core.next_id))
        return fail_id(error, "out of memory");

    solid *box = &self->solids[self->solid_count++];
    *box = (solid){.id = self->core.next_id++,
                   .form = {SHAPE_BOX, MATERIAL_STONE, base, size},
                   .channels = channels};
    vt_text_copy(box->name, sizeof box->name, name);
    box->bounds = solid_bounds(&box->form);
    record_solid_change(self, EDIT_BOX, box);
    return box->id;
}

/* NULL, with the cause, when out of memory. */
static solid *editable_solid(world *self, vt_id id, vt_error *error)
{
    if (!copy_solids_on_write(self, error))
        return NULL;
    return &self->solids[world_solid(self, id) - self->solids];
}

bool start_map_platforms(world *self)
{
    const map *level = self->core.level;
    if (!reserve_platforms(self, level->platform_count))
        return false;
    for (size_t i = 0; i < level->platform_count; i++) {
        solid *moved = editable_solid(self, level->platforms[i].solid, NULL);
        if (!moved)
            return false;
        platform_start(self, moved, level->platforms[i].path);
    }
    platforms_redraw(self);
    return true;
}

static void push_riders(world *self, vt_id id, float share)
{
    for (size_t i = 0; i < self->body_count; i++)
        if (platform_beneath(self, &self->movers[i], self->bodies[i].pose.position) == id)
            platform_push(self, &self->movers[i], share);
}

static bool glide_solid(world *self, vt_id id, trajectory path, vt_error *error)
{
    if (self->platform_count == MAX_MOVING_SOLIDS && !find_platform(self, id))
        return vt_fail(error, "a world has at most %d solids that move", MAX_MOVING_SOLIDS);
    solid *moved = editable_solid(self, id, error);
    if (!moved || !reserve_platforms(self, self->platform_count + 1))
        return vt_fail(error, "out of memory");
    push_riders(self, id, -1.0f);
    platform_start(self, moved, path);
    push_riders(self, id, 1.0f);
    record_solid_change(self, EDIT_GLIDE, moved);
    return true;
}

/* Closes the gap that one item leaves in an array of `count`. */
static void close_gap(void *items, size_t index, size_t count, size_t item_size)
{
    char *gap = (char *)items + index * item_size;
    memmove(gap, gap + item_size, (count - index - 1) * item_size);
}

/* ---- Either ---- */

bool world_place(world *self, vt_id id, vt_vec3 position, float heading, vt_error *error)
{
    if (!check_position(position, error))
        return false;
    if (!isfinite(heading))
        return vt_fail(error, "the heading is not a number");
    if (world_solid(self, id)) {
        solid *moved = editable_solid(self, id, error);
        if (!moved)
            return false;
        platform_start(self, moved, (trajectory){0});
        moved->form.base = position;
        moved->form.heading = wrap_degrees(heading);
        moved->bounds = solid_bounds(&moved->form);
        record_solid_change(self, EDIT_PLACE, moved);
        return true;
    }
    mover *agent = require_mover(self, id, error);
    if (agent)
        teleport(self, agent, HOLD_PLACED, position, heading);
    return agent != NULL;
}

void world_slide(world *self, vt_id id, vt_vec3 position, float heading)
{
    const trajectory any_motion = {.turn = 1.0f};
    if (!world_solid(self, id) || !check_position(position, NULL) || !isfinite(heading) ||
        (!find_platform(self, id) && !glide_solid(self, id, any_motion, NULL)))
        return;
    solid *moved = editable_solid(self, id, NULL);
    moved->form.base = position;
    moved->form.heading = wrap_degrees(heading);
    moved->bounds = solid_bounds(&moved->form);
    platform_start(self, moved, any_motion);
}

bool world_glide(world *self, vt_id id, vt_vec3 velocity, float turn, vt_error *error)
{
    if (!v3_is_within(velocity, MAX_GLIDE_SPEED) || !(fabsf(turn) <= MAX_GLIDE_TURN))
        return vt_fail(
            error, "a glide is at most %d cm/s on each axis, and turns at most %d degrees a second",
            (int)MAX_GLIDE_SPEED, (int)MAX_GLIDE_TURN);
    if (world_solid(self, id))
        return glide_solid(self, id, (trajectory){velocity, turn}, error);
    mover *agent = require_mover(self, id, error);
    if (!agent)
        return false;
    const body_pose *drawn = &body_of(self, agent)->pose;
    body_pose pose = {drawn->position, drawn->heading, velocity, .stride = drawn->stride};
    set_hold(self, agent, HOLD_GLIDING, pose, turn);
    return true;
}

bool world_remove(world *self, vt_id id, vt_error *error)
{
    if (world_solid(self, id)) {
        solid *gone = editable_solid(self, id, error);
        if (!gone)
            return false;
        platform_start(self, gone, (trajectory){0});
        record_solid_change(self, EDIT_REMOVE, gone);
        name_index_remove(&self->names, gone->name, id);
        close_gap(self->solids, (size_t)(gone - self->solids), self->solid_count--, sizeof(solid));
        return true;
    }
    const mover *agent = require_mover(self, id, error);
    if (!agent)
        return false;
    size_t index = (size_t)(agent - self->movers);
    physics_invalidate(self);
    name_index_remove(&self->names, self->bodies[index].name, id);
    close_gap(self->bodies, index, self->body_count, sizeof(body));
    close_gap(self->movers, index, self->body_count--, sizeof(mover));
    return true;
}
