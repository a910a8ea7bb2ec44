/* Stage operations: adding, moving, holding and removing bodies and solids. */
#include "world/physics.h"

#include "math/vector.h"
#include "text/hash.h"
#include "text/text.h"

#include <string.h>

#define MAX_GLIDE_SPEED 1e6f /* cm/s */
#define MAX_GLIDE_TURN 1e5f  /* degrees a second */
#define MAX_RATING 1e9f      /* a weight or a priority */
#define LEAST_BOX_SIZE 0.01f /* cm */

static bool check_position(vt_vec3 position, vt_error *error)
{
    return v3_is_within(position, WORLD_MAX_COORDINATE) ||
           vt_fail(error, "a position is at most %d cm from the origin on each axis",
                   (int)WORLD_MAX_COORDINATE);
}

static bool check_new_name(const world *scene, const char *name, vt_error *error)
{
    if (!name[0] || strlen(name) >= VT_NAME_SIZE)
        return vt_fail(error, "a name is 1 to %d bytes long", VT_NAME_SIZE - 1);
    return world_find(scene, name) == VT_NO_ID ||
           vt_fail(error, "there is already a body or solid named '%s'", name);
}

static mover *require_mover(const world *scene, vt_id id, vt_error *error)
{
    mover *figure = find_mover(scene, id);
    const solid *fixed = world_solid(scene, id);
    if (fixed)
        vt_error_set(error, "'%s' is a solid, and this takes a body", fixed->name);
    else if (!figure)
        vt_error_set(error, "there is no such body or solid");
    return figure;
}

/* ---- Bodies ---- */

vt_id add_body(world *scene, const map_body *start)
{
    vt_id id = scene->core.next_id;
    if (!reserve_bodies(scene, scene->body_count + 1) ||
        !name_index_add(&scene->names, start->name, id))
        return VT_NO_ID;
    body *drawn = &scene->bodies[scene->body_count];
    mover *figure = &scene->movers[scene->body_count++];
    *drawn = (body){.id = id,
                    .kind = start->kind,
                    .size = scene->core.traits[start->kind].size,
                    .weight = start->weight,
                    .priority = start->priority,
                    .eligible = start->kind == BODY_TARGET && start->eligible};
    vt_text_copy(drawn->name, sizeof drawn->name, start->name);
    *figure = (mover){.kind = start->kind,
                      .now = {.position = start->position, .heading = start->heading},
                      .stream = hash_name(start->name) + scene->core.seed * HASH_START,
                      .start = start->position,
                      .start_heading = start->heading};
    if (start->kind == BODY_UNIT)
        figure->unit = (unit_mind){.home = start->home, .roam = start->roam};
    mover_resume(scene, figure);
    return scene->core.next_id++;
}

vt_id world_spawn(world *scene, body_kind kind, const char *name, vt_vec2 at, vt_error *error)
{
    if (!check_new_name(scene, name, error) || !check_position(v2_at_height(at, 0.0f), error))
        return VT_NO_ID;
    if (scene->body_count == MAX_BODIES) {
        vt_error_set(error, "a world has at most %d bodies", MAX_BODIES);
        return VT_NO_ID;
    }
    map_body start = {.kind = kind,
                      .position = v2_at_height(at, terrain_height(&scene->core.level->ground, at)),
                      .home = at,
                      .eligible = true};
    vt_text_copy(start.name, sizeof start.name, name);
    vt_id id = add_body(scene, &start);
    if (id == VT_NO_ID)
        vt_error_set(error, "out of memory");
    return id;
}

static void set_hold(world *scene, mover *figure, body_hold hold, body_pose pose, float spin)
{
    if (hold == HOLD_NONE || figure->hold == HOLD_NONE)
        physics_forget(scene);
    figure->hold = hold;
    figure->now = pose;
    figure->now.teleported = false;
    figure->spin = spin;
    figure->held_ticks = 0;
    mover_resume(scene, figure);
}

static void teleport(world *scene, mover *figure, body_hold hold, vt_vec3 position, float heading)
{
    figure->jumped = true;
    set_hold(scene, figure, hold,
             (body_pose){.position = position, .heading = wrap_degrees(heading)}, 0.0f);
}

bool world_glide(world *scene, vt_id id, vt_vec3 velocity, float turn, vt_error *error)
{
    mover *figure = require_mover(scene, id, error);
    if (!figure)
        return false;
    if (!v3_is_within(velocity, MAX_GLIDE_SPEED) || !(fabsf(turn) <= MAX_GLIDE_TURN))
        return vt_fail(
            error, "a glide is at most %d cm/s on each axis, and turns at most %d degrees a second",
            (int)MAX_GLIDE_SPEED, (int)MAX_GLIDE_TURN);
    const body_pose *drawn = &body_of(scene, figure)->pose;
    body_pose pose = {drawn->position, drawn->heading, velocity, .stride = drawn->stride};
    set_hold(scene, figure, HOLD_GLIDING, pose, turn);
    return true;
}

bool world_release(world *scene, vt_id id, vt_error *error)
{
    mover *figure = require_mover(scene, id, error);
    if (!figure || figure->hold == HOLD_NONE)
        return figure != NULL;
    body_pose pose = body_of(scene, figure)->pose;
    /* It joins the physics, which is a little ahead of the drawn poses. */
    float lead = (float)scene->core.lead / (float)WORLD_TICKS_PER_SECOND;
    pose.velocity = v3_limit(pose.velocity, MAX_FREE_SPEED);
    pose.position = v3_add_scaled(pose.position, pose.velocity, lead);
    pose.heading = wrap_degrees(pose.heading + figure->spin * lead);
    pose.airborne = pose.velocity.z > 0.0f;
    set_hold(scene, figure, HOLD_NONE, pose, figure->spin);
    return true;
}

void world_respawn(world *scene, vt_id id)
{
    mover *figure = find_mover(scene, id);
    if (!figure)
        return;
    if (figure->kind == BODY_UNIT)
        figure->unit = (unit_mind){.home = v3_planar(figure->start),
                                   .roam = figure->unit.roam,
                                   .draws = figure->unit.draws};
    teleport(scene, figure, HOLD_NONE, figure->start, figure->start_heading);
}

bool world_track(world *scene, vt_id id, float weight, vt_error *error)
{
    const mover *figure = require_mover(scene, id, error);
    if (!figure)
        return false;
    if (!(weight >= 0.0f && weight <= MAX_RATING))
        return vt_fail(error, "a weight is from 0 to %d", (int)MAX_RATING);
    body_of(scene, figure)->weight = weight;
    return true;
}

bool world_prioritise(world *scene, vt_id id, float priority, vt_error *error)
{
    const mover *figure = require_mover(scene, id, error);
    if (!figure)
        return false;
    if (!(fabsf(priority) <= MAX_RATING))
        return vt_fail(error, "a priority is at most %d either way", (int)MAX_RATING);
    body_of(scene, figure)->priority = priority;
    return true;
}

/* ---- Solids ---- */

/* Takes a copy of the map's solids at the first change, with room for one more. */
static bool own_solids(world *scene, vt_error *error)
{
    size_t count = 0;
    world_solids(scene, &count);
    if (!reserve_solids(scene, count + 1))
        return vt_fail(error, "out of memory");
    if (scene->core.solids_revision == 0) {
        for (size_t i = 0; i < count; i++)
            scene->solids[i] = scene->core.level->solids[i];
        scene->solid_count = count;
        scene->core.solids_revision = scene->core.level->hash | 1U;
    }
    return true;
}

static void note_change(world *scene, world_edit_kind change, const solid *changed)
{
    uint64_t hash = hash_bytes(scene->core.solids_revision, &change, sizeof change);
    scene->core.solids_revision = hash_bytes(hash, changed, sizeof *changed) | 1U;
    physics_forget(scene);
}

static bool check_box(const world *scene, vt_vec3 size, vt_error *error)
{
    size_t count = 0;
    world_solids(scene, &count);
    if (count == MAX_SOLIDS)
        return vt_fail(error, "a world has at most %d solids", MAX_SOLIDS);
    return (v3_is_within(size, WORLD_MAX_COORDINATE) &&
            fminf(size.x, fminf(size.y, size.z)) >= LEAST_BOX_SIZE) ||
           vt_fail(error, "each of a box's sizes is from 0.01 to %d cm", (int)WORLD_MAX_COORDINATE);
}

vt_id world_box(world *scene, const char *name, vt_vec3 base, vt_vec3 size, unsigned channels,
                vt_error *error)
{
    if (!check_new_name(scene, name, error) || !check_position(base, error) ||
        !check_box(scene, size, error) || !own_solids(scene, error))
        return VT_NO_ID;
    if (!name_index_add(&scene->names, name, scene->core.next_id)) {
        vt_error_set(error, "out of memory");
        return VT_NO_ID;
    }
    solid *box = &scene->solids[scene->solid_count++];
    *box = (solid){.id = scene->core.next_id++,
                   .form = {SHAPE_BOX, MATERIAL_STONE, base, size},
                   .channels = channels};
    vt_text_copy(box->name, sizeof box->name, name);
    box->bounds = solid_bounds(&box->form);
    note_change(scene, EDIT_BOX, box);
    return box->id;
}

/* NULL, with the cause, when out of memory. */
static solid *editable_solid(world *scene, vt_id id, vt_error *error)
{
    if (!own_solids(scene, error))
        return NULL;
    return &scene->solids[world_solid(scene, id) - scene->solids];
}

static bool place_solid(world *scene, vt_id id, vt_vec3 position, float heading, vt_error *error)
{
    solid *moved = editable_solid(scene, id, error);
    if (!moved)
        return false;
    moved->form.base = position;
    moved->form.heading = wrap_degrees(heading);
    moved->bounds = solid_bounds(&moved->form);
    note_change(scene, EDIT_PLACE, moved);
    return true;
}

/* Closes the gap that one item leaves in an array of `count`. */
static void close_gap(void *items, size_t index, size_t count, size_t item_size)
{
    char *gap = (char *)items + index * item_size;
    memmove(gap, gap + item_size, (count - index - 1) * item_size);
}

static bool remove_solid(world *scene, vt_id id, vt_error *error)
{
    const solid *gone = editable_solid(scene, id, error);
    if (!gone)
        return false;
    note_change(scene, EDIT_REMOVE, gone);
    name_index_remove(&scene->names, gone->name, id);
    close_gap(scene->solids, (size_t)(gone - scene->solids), scene->solid_count--, sizeof(solid));
    return true;
}

/* ---- Either ---- */

bool world_place(world *scene, vt_id id, vt_vec3 position, float heading, vt_error *error)
{
    if (!check_position(position, error))
        return false;
    if (!isfinite(heading))
        return vt_fail(error, "the heading is not a number");
    if (world_solid(scene, id))
        return place_solid(scene, id, position, heading, error);
    mover *figure = require_mover(scene, id, error);
    if (figure)
        teleport(scene, figure, HOLD_PLACED, position, heading);
    return figure != NULL;
}

bool world_remove(world *scene, vt_id id, vt_error *error)
{
    if (world_solid(scene, id))
        return remove_solid(scene, id, error);
    const mover *figure = require_mover(scene, id, error);
    if (!figure)
        return false;
    size_t index = (size_t)(figure - scene->movers);
    physics_forget(scene);
    name_index_remove(&scene->names, scene->bodies[index].name, id);
    close_gap(scene->bodies, index, scene->body_count, sizeof(body));
    close_gap(scene->movers, index, scene->body_count--, sizeof(mover));
    return true;
}
