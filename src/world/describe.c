/* The edits that turn a fresh world of the same map into this one, for recordings. */
#include "world/state.h"

#include "math/vector.h"
#include "world/platforms.h"

static bool map_moves(const map *level, vt_id id)
{
    for (size_t i = 0; i < level->platform_count; i++)
        if (level->platforms[i].solid == id)
            return true;
    return false;
}

/* A moving solid is put where its trajectory began; its state then gives the time since. */
static void describe_solid(const world *self, const solid *fixed, world_edit_fn *report,
                           void *context)
{
    const map *level = self->core.level;
    const platform *moving = find_platform(self, fixed->id);
    const solid_form *form = moving ? &moving->start : &fixed->form;
    solid_form was = {.base = form->base};
    if (fixed->id <= level->solid_count)
        was = level->solids[fixed->id - 1].form;
    else
        report(context, &(world_edit){EDIT_BOX, fixed->name, .position = form->base,
                                      .size = form->size, .channels = fixed->channels});
    bool keeps_trajectory = moving && moving->path.travel_time > 0.0f; /* the map's own */
    if (!v3_equal(was.base, form->base) || was.heading != form->heading ||
        (map_moves(level, fixed->id) && !keeps_trajectory))
        report(context, &(world_edit){EDIT_PLACE, fixed->name, .position = form->base,
                                      .value = form->heading});
    if (moving && !keeps_trajectory)
        report(context, &(world_edit){EDIT_GLIDE, fixed->name, .position = moving->path.velocity,
                                      .value = moving->path.turn});
}

void world_describe(const world *self, world_edit_fn *report, void *context)
{
    const map *level = self->core.level;
    for (size_t i = 0; i < level->solid_count; i++)
        if (!world_solid(self, level->solids[i].id))
            report(context, &(world_edit){EDIT_REMOVE, level->solids[i].name});
    for (size_t i = 0; i < level->body_count; i++)
        if (!world_body(self, (vt_id)(level->solid_count + i + 1)))
            report(context, &(world_edit){EDIT_REMOVE, level->bodies[i].name});

    for (size_t i = 0; i < self->solid_count; i++)
        describe_solid(self, &self->solids[i], report, context);

    for (size_t i = 0; i < self->body_count; i++) {
        const body *drawn = &self->bodies[i];
        size_t in_map = drawn->id - level->solid_count - 1;
        map_body was = {0};
        if (in_map < level->body_count)
            was = level->bodies[in_map];
        else
            report(context,
                   &(world_edit){EDIT_SPAWN, drawn->name, drawn->kind, self->movers[i].start});
        if (drawn->weight != was.weight)
            report(context, &(world_edit){EDIT_TRACK, drawn->name, .value = drawn->weight});
        if (drawn->priority != was.priority)
            report(context, &(world_edit){EDIT_PRIORITY, drawn->name, .value = drawn->priority});
    }
}
