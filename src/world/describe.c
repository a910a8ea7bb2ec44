/* The stage operations that lead from a map's own scene to a world's present one. */
#include "world/state.h"

#include "math/vector.h"

typedef struct listener {
    world_edit_fn *report;
    void *context;
} listener;

static void tell(const listener *out, world_edit change)
{
    out->report(out->context, &change);
}

static void describe_removals(const world *scene, const listener *out)
{
    const map *level = scene->core.level;
    for (size_t i = 0; i < level->solid_count; i++)
        if (!world_solid(scene, level->solids[i].id))
            tell(out, (world_edit){EDIT_REMOVE, level->solids[i].name});
    for (size_t i = 0; i < level->body_count; i++)
        if (!world_body(scene, (vt_id)(level->solid_count + i + 1)))
            tell(out, (world_edit){EDIT_REMOVE, level->bodies[i].name});
}

static void describe_solid(const map *level, const solid *fixed, const listener *out)
{
    const solid_form *form = &fixed->form;
    solid_form was = {.base = form->base};
    if (fixed->id <= level->solid_count)
        was = level->solids[fixed->id - 1].form;
    else
        tell(out, (world_edit){EDIT_BOX, fixed->name, .position = form->base, .size = form->size,
                               .channels = fixed->channels});
    if (!v3_equal(was.base, form->base) || was.heading != form->heading)
        tell(out,
             (world_edit){EDIT_PLACE, fixed->name, .position = form->base, .value = form->heading});
}

static void describe_body(const world *scene, size_t index, const listener *out)
{
    const map *level = scene->core.level;
    const body *figure = &scene->bodies[index];
    size_t in_map = figure->id - level->solid_count - 1;
    map_body was = {0};
    if (in_map < level->body_count)
        was = level->bodies[in_map];
    else
        tell(out, (world_edit){EDIT_SPAWN, figure->name, figure->kind, scene->movers[index].start});
    if (figure->weight != was.weight)
        tell(out, (world_edit){EDIT_TRACK, figure->name, .value = figure->weight});
    if (figure->priority != was.priority)
        tell(out, (world_edit){EDIT_PRIORITY, figure->name, .value = figure->priority});
}

void world_describe(const world *scene, world_edit_fn *report, void *context)
{
    listener out = {report, context};
    describe_removals(scene, &out);
    for (size_t i = 0; i < scene->solid_count; i++)
        describe_solid(scene->core.level, &scene->solids[i], &out);
    for (size_t i = 0; i < scene->body_count; i++)
        describe_body(scene, i, &out);
}
