/* A world's life, its clock, and the look-ups. */
#include "world/physics.h"

#include "math/vector.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

#define GRAVITY 1400.0f        /* cm/s^2; above Earth's, at which a game's falls look slow */
#define UNIT_STEP_HEIGHT 30.0f /* cm */
#define CAR_STEP_HEIGHT 20.0f

static bool name_solids(world *scene)
{
    const map *level = scene->core.level;
    for (size_t i = 0; i < level->solid_count; i++)
        if (!name_index_add(&scene->names, level->solids[i].name, level->solids[i].id))
            return false;
    return true;
}

world *world_create(const map *level, uint64_t seed)
{
    physics_init();
    world *scene = calloc(1, sizeof *scene);
    if (!scene)
        return NULL;
    scene->core =
        (world_core){.level = level, .seed = seed, .next_id = (vt_id)level->solid_count + 1};
    world_settings settings = world_settings_defaults();
    world_configure(scene, &settings);
    scene->cache = calloc(1, sizeof *scene->cache);
    bool good = scene->cache && name_solids(scene);
    for (size_t i = 0; good && i < level->body_count; i++)
        good = add_body(scene, &level->bodies[i]) != VT_NO_ID;
    if (!good) {
        world_destroy(scene);
        return NULL;
    }
    scene->cache->owner = scene;
    return scene;
}

void world_destroy(world *scene)
{
    if (!scene)
        return;
    physics_forget(scene);
    if (scene->cache)
        bvh_free(&scene->cache->tree);
    name_index_free(&scene->names);
    free(scene->cache);
    free(scene->solids);
    free(scene->movers);
    free(scene->bodies);
    free(scene);
}

bool reserve_bodies(world *scene, size_t count)
{
    physics_forget(scene); /* it points into the arrays */
    body *bodies = vt_grow(scene->bodies, &scene->body_capacity, count, sizeof *bodies);
    if (!bodies)
        return false;
    scene->bodies = bodies;
    mover *movers = vt_grow(scene->movers, &scene->mover_capacity, count, sizeof *movers);
    if (movers)
        scene->movers = movers;
    return movers != NULL;
}

bool reserve_solids(world *scene, size_t count)
{
    solid *solids = vt_grow(scene->solids, &scene->solid_capacity, count, sizeof *solids);
    if (solids)
        scene->solids = solids;
    return solids && bvh_reserve(&scene->cache->tree, count);
}

/* memcpy does not allow the NULL of an array that was never filled. */
static void copy_items(void *to, const void *from, size_t count, size_t item_size)
{
    if (count > 0)
        memcpy(to, from, count * item_size);
}

bool world_copy(world *to, const world *from)
{
    if (to == from)
        return true;
    name_index names;
    if (!reserve_bodies(to, from->body_count) || !reserve_solids(to, from->solid_count) ||
        !name_index_clone(&names, &from->names))
        return false;
    name_index_free(&to->names);
    to->names = names;
    to->core = from->core;
    to->cache->revision = 0;
    to->body_count = from->body_count;
    to->solid_count = from->solid_count;
    to->event_count = from->event_count;
    copy_items(to->bodies, from->bodies, from->body_count, sizeof(body));
    copy_items(to->movers, from->movers, from->body_count, sizeof(mover));
    copy_items(to->solids, from->solids, from->solid_count, sizeof(solid));
    copy_items(to->events, from->events, from->event_count, sizeof(world_event));
    return true;
}

static body_traits traits_of(const world_settings *settings, body_kind kind)
{
    const unit_settings *unit = &settings->unit;
    const car_settings *car = &settings->car;
    const hero_settings *hero = &settings->hero;
    if (kind == BODY_CAR)
        return (body_traits){{car->width, car->length, car->height},
                             CAR_STEP_HEIGHT,
                             tanf(glm_rad(car->max_slope)),
                             GRAVITY};
    if (kind == BODY_HERO)
        return (body_traits){{hero->width, hero->width, hero->height},
                             hero->step_height,
                             tanf(glm_rad(hero->max_slope)),
                             hero->gravity};
    return (body_traits){{unit->width, unit->width, unit->height},
                         UNIT_STEP_HEIGHT,
                         tanf(glm_rad(unit->max_slope)),
                         GRAVITY};
}

/* A body whose middle crossed a thin solid within one step would be pushed out on the far side. */
static float speed_limit_of(vt_vec3 size)
{
    const float widths_a_step = 0.45f;
    return fminf(widths_a_step * fminf(size.x, size.y) / STEP_TIME, MAX_FREE_SPEED);
}

void world_configure(world *scene, const world_settings *settings)
{
    bool reshaped = settings->car.bounce != scene->core.settings.car.bounce;
    scene->core.settings = *settings;
    for (body_kind kind = BODY_UNIT; kind <= BODY_TARGET; kind++) {
        body_traits traits = traits_of(settings, kind);
        traits.speed_limit = speed_limit_of(traits.size);
        reshaped = reshaped || !v3_equal(traits.size, scene->core.traits[kind].size);
        scene->core.traits[kind] = traits;
    }
    if (!reshaped)
        return;
    for (size_t i = 0; i < scene->body_count; i++)
        scene->bodies[i].size = scene->core.traits[scene->bodies[i].kind].size;
    physics_forget(scene);
}

/* The physics runs up to one step ahead of the frame, so the drawn poses are never late. */
void world_advance(world *scene, int64_t ticks)
{
    if (ticks <= 0)
        return;
    scene->event_count = 0;
    for (scene->core.lead -= ticks; scene->core.lead < 0; scene->core.lead += STEP_TICKS)
        physics_step(scene);
    for (size_t i = 0; i < scene->event_count; i++)
        scene->events[i].ticks += ticks; /* they were timed from the frame's end */
    for (size_t i = 0; i < scene->body_count; i++) {
        mover *figure = &scene->movers[i];
        scene->bodies[i].pose.teleported = false;
        figure->held_ticks += figure->hold == HOLD_GLIDING ? ticks : 0;
        mover_redraw(scene, figure);
        figure->jumped = false;
    }
}

void raise_event(world *scene, world_event_kind kind, const mover *figure, float strength)
{
    /* A crowd's footsteps must not push out the rarer events. */
    size_t room = kind == WORLD_FOOTSTEP ? WORLD_MAX_EVENTS / 2 : WORLD_MAX_EVENTS;
    if (scene->event_count < room)
        scene->events[scene->event_count++] = (world_event){
            kind, body_of(scene, figure)->id, figure->now.position, strength, scene->core.lead};
}

const map *world_map(const world *scene)
{
    return scene->core.level;
}

const body *world_bodies(const world *scene, size_t *count)
{
    *count = scene->body_count;
    return scene->bodies;
}

const solid *world_solids(const world *scene, size_t *count)
{
    bool own = scene->core.solids_revision != 0;
    *count = own ? scene->solid_count : scene->core.level->solid_count;
    return own ? scene->solids : scene->core.level->solids;
}

uint64_t world_solids_revision(const world *scene)
{
    return scene->core.solids_revision;
}

const world_event *world_events(const world *scene, size_t *count)
{
    *count = scene->event_count;
    return scene->events;
}

/* Bodies and solids both begin with their id. */
static int compare_ids(const void *wanted, const void *item)
{
    vt_id first = *(const vt_id *)wanted;
    vt_id second = *(const vt_id *)item;
    return (first > second) - (first < second);
}

const body *world_body(const world *scene, vt_id id)
{
    if (scene->body_count == 0)
        return NULL;
    return bsearch(&id, scene->bodies, scene->body_count, sizeof(body), compare_ids);
}

const solid *world_solid(const world *scene, vt_id id)
{
    size_t count = 0;
    const solid *solids = world_solids(scene, &count);
    return count > 0 ? bsearch(&id, solids, count, sizeof(solid), compare_ids) : NULL;
}

const body *world_first_body(const world *scene, body_kind kind)
{
    for (size_t i = 0; i < scene->body_count; i++)
        if (scene->bodies[i].kind == kind)
            return &scene->bodies[i];
    return NULL;
}

const char *world_name(const world *scene, vt_id id)
{
    const body *figure = world_body(scene, id);
    if (figure)
        return figure->name;
    const solid *fixed = world_solid(scene, id);
    return fixed ? fixed->name : NULL;
}

static const char *read_name(const void *scene, vt_id id)
{
    return world_name(scene, id);
}

vt_id world_find(const world *scene, const char *name)
{
    return name_index_find(&scene->names, name, read_name, scene);
}

vt_id world_require(const world *scene, const char *name, vt_error *error)
{
    vt_id id = world_find(scene, name);
    if (id != VT_NO_ID)
        return id;
    vt_suggestion suggestion = {.wrong = name};
    size_t solid_count = 0;
    const solid *solids = world_solids(scene, &solid_count);
    for (size_t i = 0; i < scene->body_count; i++)
        vt_suggestion_offer(&suggestion, scene->bodies[i].name);
    for (size_t i = 0; i < solid_count; i++)
        vt_suggestion_offer(&suggestion, solids[i].name);
    vt_error_set(error, "there is no body or solid named '%.*s'", VT_SPAN_ARG(vt_span_of(name)));
    vt_suggestion_append(&suggestion, error);
    return VT_NO_ID;
}

mover *find_mover(const world *scene, vt_id id)
{
    const body *figure = world_body(scene, id);
    return figure ? &scene->movers[figure - scene->bodies] : NULL;
}

mover *find_mover_of_kind(const world *scene, vt_id id, body_kind kind)
{
    mover *figure = find_mover(scene, id);
    return figure && figure->kind == kind ? figure : NULL;
}
