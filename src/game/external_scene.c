/* What stands in the world for another game's solids and subjects. */
#include "game/external.h"

#include "camera/record/replay.h"
#include "math/vector.h"
#include "text/number.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A level's object whose name is a number has that id, as the game's sweeps report it. Any other
 * solid has its id in the world plus this, which keeps it apart from the game's. */
#define UNKNOWN_IDS UINT32_C(0x7F000000)
#define OBJECT_PREFIX "level."
#define TARGET_ROLE "target"

enum {
    MAX_IGNORED = 64,
    MAX_STAND_INS = 1024
};

static vt_id find_numbered(const external *self, const char *prefix, vt_id id)
{
    char name[VT_NAME_SIZE];
    snprintf(name, sizeof name, "%s%" PRIu32, prefix, id);
    return world_find(self->sim->world, name);
}

vt_id external_solid_for(const external *self, vt_id id)
{
    for (size_t i = 0; i < self->now.box_count; i++)
        if (self->now.boxes[i].id == id)
            return self->now.boxes[i].solid;
    if (id > UNKNOWN_IDS && world_solid(self->sim->world, id - UNKNOWN_IDS))
        return id - UNKNOWN_IDS;
    return find_numbered(self, OBJECT_PREFIX, id);
}

vt_id external_target_for(const external *self, vt_id id)
{
    return find_numbered(self, TARGET_ROLE " ", id);
}

vt_softlock_candidate external_recorded_target(const external *self, vt_softlock_candidate stand_in)
{
    const char *name = world_name(self->sim->world, stand_in.id);
    stand_in.id = (vt_id)strtoul(name + strlen(TARGET_ROLE), NULL, 10);
    v3_move(&stand_in.position, self->replay->state.origin);
    return stand_in;
}

static vt_id recorded_id_of(const external *self, const solid *found)
{
    for (size_t i = 0; i < self->now.box_count; i++)
        if (self->now.boxes[i].solid == found->id)
            return self->now.boxes[i].id;
    const char *number = found->name + strlen(OBJECT_PREFIX);
    int64_t id = 0;
    bool is_numbered = strncmp(found->name, OBJECT_PREFIX, strlen(OBJECT_PREFIX)) == 0 &&
                       number[0] != '0' && number[strspn(number, "0123456789")] == '\0' &&
                       vt_parse_integer(vt_span_of(number), 1, UINT32_MAX, &id, NULL);
    return is_numbered ? (vt_id)id : found->id + UNKNOWN_IDS;
}

/* Every map has a ground, which under meshes is only a backdrop. */
static bool sweeps_ground(const external *self)
{
    const map *level = world_map(self->sim->world);
    return self->now.has_level && (level->mesh_count == 0 || level->heightmap.bytes);
}

static size_t sweep_level(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    const external *self = context;
    const world *level = self->sim->world;
    vt_id ignored[MAX_IGNORED + 1] = {VT_GROUND_ID};
    vt_sweep mapped = *sweep;
    mapped.ignore = ignored;
    mapped.ignore_count = !sweeps_ground(self);
    for (size_t i = 0; i < sweep->ignore_count && i < MAX_IGNORED; i++) {
        vt_id id = external_solid_for(self, sweep->ignore[i]);
        if (id != VT_NO_ID || sweep->ignore[i] == VT_GROUND_ID)
            ignored[mapped.ignore_count++] = id != VT_NO_ID ? id : VT_GROUND_ID;
    }
    vt_scene scene = world_scene(level);
    size_t count = scene.sweep(scene.context, &mapped, hits, capacity);

    /* The stand-ins are not the game's bodies. */
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const solid *found = world_solid(level, hits[i].id);
        if (!found && hits[i].id != VT_GROUND_ID)
            continue;
        hits[kept] = hits[i];
        hits[kept++].id = found ? recorded_id_of(self, found) : VT_GROUND_ID;
    }
    return kept;
}

static bool bounds_in_level(void *context, vt_id id, vt_bounds *bounds)
{
    const external *self = context;
    const solid *found = world_solid(self->sim->world, external_solid_for(self, id));
    if (found)
        *bounds = found->bounds;
    return found != NULL;
}

vt_scene external_level_scene(external *self)
{
    return (vt_scene){self, sweep_level, bounds_in_level};
}

void external_place_box(external *self, const vt_record_box *box)
{
    world *level = self->sim->world;
    external_box *known = self->now.boxes;
    while (known < self->now.boxes + self->now.box_count && known->id != box->id)
        known++;
    bool exists = known < self->now.boxes + self->now.box_count;
    if (exists && !v3_equal(world_solid(level, known->solid)->form.size, box->size)) {
        world_remove(level, known->solid, NULL);
        *known = self->now.boxes[--self->now.box_count];
        known = self->now.boxes + self->now.box_count;
        exists = false;
    }
    vt_vec3 base = {box->center.x, box->center.y, box->center.z - box->size.z / 2};
    if (!exists && self->now.box_count < VT_MAX_RECORD_BOXES) {
        char name[VT_NAME_SIZE];
        snprintf(name, sizeof name, "box %" PRIu32, box->id);
        unsigned channels = DEFAULT_CHANNELS | CHANNEL_BIT(VT_CHANNEL_TERRAIN);
        *known = (external_box){box->id, world_box(level, name, base, box->size, channels, NULL)};
        exists = known->solid != VT_NO_ID;
        self->now.box_count += exists;
    }
    if (exists)
        world_slide(level, known->solid, base, box->heading);
}

/* ---- Stand-ins ---- */

/* The world's bodies are kept in the order of the frame's, so that few are made or removed. */
typedef struct placing {
    world *level;
    vt_vec3 origin;
    size_t placed;
} placing;

static void remove_unplaced(const placing *job)
{
    size_t count = 0;
    const body *bodies = world_bodies(job->level, &count);
    while (count > job->placed && world_remove(job->level, bodies[count - 1].id, NULL))
        count--;
}

static void place(placing *job, body_kind kind, const char *role, vt_id id, vt_vec3 feet,
                  float heading)
{
    feet = v3_sub(feet, job->origin);
    if (job->placed == MAX_STAND_INS || !v3_is_within(feet, WORLD_MAX_COORDINATE))
        return;
    char name[VT_NAME_SIZE];
    snprintf(name, sizeof name, "%.40s %" PRIu32, role, id);
    size_t count = 0;
    const body *bodies = world_bodies(job->level, &count);
    vt_id stand_in = VT_NO_ID;
    if (job->placed < count && bodies[job->placed].kind == kind &&
        strcmp(bodies[job->placed].name, name) == 0) {
        stand_in = bodies[job->placed].id;
    } else {
        remove_unplaced(job);
        stand_in = world_spawn(job->level, kind, name, v3_planar(feet), NULL);
    }
    job->placed += stand_in != VT_NO_ID;
    world_place(job->level, stand_in, feet, heading, NULL);
}

static body_kind kind_followed_by(const char *camera)
{
    return vt_text_is(camera, play_modes[MODE_CHASE].name) ? BODY_CAR : BODY_HERO;
}

/* Whether another stand-in shows this body already. */
static bool is_shown(const vt_frame *frame, vt_id id)
{
    for (size_t i = 0; i < frame->target_count; i++)
        if (frame->targets[i].id == id)
            return true;
    return frame->has_subject && frame->subject.id == id;
}

void external_place_stand_ins(external *self)
{
    const vt_pipeline *pipeline = self->sim->players[0].own.pipeline;
    const vt_frame *frame = &self->replay->frame;
    const vt_subject *smoothed = &self->replay->result.subject;
    placing job = {self->sim->world, self->replay->state.origin};
    if (frame->has_subject)
        place(&job, kind_followed_by(vt_pipeline_requested(pipeline, VT_PLAYER)), "subject",
              smoothed->id, smoothed->position, smoothed->heading);
    for (size_t i = 0; i < frame->camera_subject_count; i++) {
        const vt_camera_subject *own = &frame->camera_subjects[i];
        bool is_main =
            frame->has_subject && v3_equal(own->subject.position, frame->subject.position);
        if (own->has_subject && !is_main)
            place(&job, kind_followed_by(own->camera), own->camera, own->subject.id,
                  own->subject.position, own->subject.heading);
    }
    for (size_t i = 0; i < frame->target_count; i++)
        place(&job, BODY_TARGET, TARGET_ROLE, frame->targets[i].id,
              v3_sub(frame->targets[i].position, (vt_vec3){0, 0, TARGET_AIM_HEIGHT}), 0);
    for (size_t i = 0; frame->trackers && i < vt_trackers_count(frame->trackers); i++) {
        vt_tracker tracker = vt_trackers_at(frame->trackers, i);
        vt_vec3 feet = v2_at_height(v3_planar(vt_tracker_location(&tracker)), tracker.bounds.min.z);
        if (!is_shown(frame, tracker.id))
            place(&job, BODY_UNIT, "unit", tracker.id, feet,
                  heading_of(v3_planar(tracker.velocity)));
    }
    remove_unplaced(&job);
}
