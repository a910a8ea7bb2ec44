/* Creating, copying and stepping a world, and finding things in it. */
#include "world/state.h"

#include "math/vector.h"
#include "text/text.h"
#include "world/platforms.h"

#include <stdlib.h>
#include <string.h>

#define GRAVITY 1400.0f        /* cm/s^2; above Earth's, at which a game's falls look slow */
#define UNIT_STEP_HEIGHT 30.0f /* cm */
#define CAR_STEP_HEIGHT 20.0f

world *world_create(const map *level, uint64_t seed)
{
    physics_init();
    world *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->core =
        (world_core){.level = level, .seed = seed, .next_id = (vt_id)level->solid_count + 1};
    world_settings settings = world_settings_defaults();
    world_configure(self, &settings);
    self->cache = calloc(1, sizeof *self->cache);
    bool good = self->cache != NULL;
    for (size_t i = 0; good && i < level->solid_count; i++)
        good = name_index_add(&self->names, level->solids[i].name, level->solids[i].id);
    good = good && start_map_platforms(self);
    for (size_t i = 0; good && i < level->body_count; i++)
        good = add_body(self, &level->bodies[i]) != VT_NO_ID;
    if (!good) {
        world_destroy(self);
        return NULL;
    }
    self->cache->owner = self;
    return self;
}

void world_destroy(world *self)
{
    if (!self)
        return;
    physics_invalidate(self);
    if (self->cache) {
        bvh_free(&self->cache->tree);
        walk_graph_destroy(self->cache->unit_graph);
        walk_search_destroy(self->cache->unit_search);
    }
    name_index_free(&self->names);
    free(self->cache);
    free(self->platforms);
    free(self->solids);
    free(self->movers);
    free(self->bodies);
    free(self);
}

bool reserve_bodies(world *self, size_t count)
{
    physics_invalidate(self); /* it points into the arrays */
    body *bodies = vt_grow(self->bodies, &self->body_capacity, count, sizeof *bodies);
    if (!bodies)
        return false;
    self->bodies = bodies;
    mover *movers = vt_grow(self->movers, &self->mover_capacity, count, sizeof *movers);
    if (movers)
        self->movers = movers;
    return movers != NULL;
}

bool reserve_solids(world *self, size_t count)
{
    solid *solids = vt_grow(self->solids, &self->solid_capacity, count, sizeof *solids);
    if (solids)
        self->solids = solids;
    return solids && bvh_reserve(&self->cache->tree, count);
}

bool reserve_platforms(world *self, size_t count)
{
    physics_invalidate(self); /* it points into the array */
    platform *all = vt_grow(self->platforms, &self->platform_capacity, count, sizeof *all);
    if (all)
        self->platforms = all;
    return all != NULL;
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
        !reserve_platforms(to, from->platform_count) || !name_index_clone(&names, &from->names))
        return false;
    name_index_free(&to->names);
    to->names = names;
    to->core = from->core;
    to->cache->revision = 0;
    to->body_count = from->body_count;
    to->solid_count = from->solid_count;
    to->platform_count = from->platform_count;
    to->event_count = from->event_count;
    copy_items(to->bodies, from->bodies, from->body_count, sizeof(body));
    copy_items(to->movers, from->movers, from->body_count, sizeof(mover));
    copy_items(to->solids, from->solids, from->solid_count, sizeof(solid));
    copy_items(to->platforms, from->platforms, from->platform_count, sizeof(platform));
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

void world_configure(world *self, const world_settings *settings)
{
    bool reshaped = settings->car.bounce != self->core.settings.car.bounce;
    self->core.settings = *settings;
    for (body_kind kind = BODY_UNIT; kind <= BODY_TARGET; kind++) {
        body_traits traits = traits_of(settings, kind);
        /* Under half its width a step, or a thin solid could push it out on the far side. */
        traits.speed_limit =
            fminf(0.45f * fminf(traits.size.x, traits.size.y) / STEP_TIME, MAX_FREE_SPEED);
        reshaped = reshaped || !v3_equal(traits.size, self->core.traits[kind].size);
        self->core.traits[kind] = traits;
    }
    if (!reshaped)
        return;
    for (size_t i = 0; i < self->body_count; i++)
        self->bodies[i].size = self->core.traits[self->bodies[i].kind].size;
    physics_invalidate(self);
}

/* The physics runs up to one step ahead of the frame, so the drawn poses are never late. */
void world_advance(world *self, int64_t ticks)
{
    if (ticks <= 0)
        return;
    self->event_count = 0;
    for (self->core.lead -= ticks; self->core.lead < 0; self->core.lead += STEP_TICKS) {
        for (size_t i = 0; i < self->platform_count; i++)
            self->platforms[i].ticks += STEP_TICKS;
        physics_step(self);
    }
    platforms_redraw(self);
    for (size_t i = 0; i < self->event_count; i++)
        self->events[i].ticks += ticks; /* they were timed from the frame's end */
    for (size_t i = 0; i < self->body_count; i++) {
        mover *agent = &self->movers[i];
        self->bodies[i].pose.teleported = false;
        agent->held_ticks += agent->hold == HOLD_GLIDING ? ticks : 0;
        mover_redraw(self, agent);
        agent->jumped = false;
    }
}

void raise_event(world *self, world_event_kind kind, const mover *agent, float strength)
{
    /* A crowd's footsteps must not push out the rarer events. */
    size_t room = kind == WORLD_FOOTSTEP ? WORLD_MAX_EVENTS / 2 : WORLD_MAX_EVENTS;
    if (self->event_count < room)
        self->events[self->event_count++] = (world_event){
            kind, body_of(self, agent)->id, agent->now.position, strength, self->core.lead};
}

const map *world_map(const world *self)
{
    return self->core.level;
}

const body *world_bodies(const world *self, size_t *count)
{
    *count = self->body_count;
    return self->bodies;
}

const solid *world_solids(const world *self, size_t *count)
{
    bool own = self->core.solids_revision != 0;
    *count = own ? self->solid_count : self->core.level->solid_count;
    return own ? self->solids : self->core.level->solids;
}

uint64_t world_solids_revision(const world *self)
{
    return self->core.solids_revision;
}

const world_event *world_events(const world *self, size_t *count)
{
    *count = self->event_count;
    return self->events;
}

/* Bodies and solids both begin with their id. */
static int compare_ids(const void *wanted, const void *item)
{
    vt_id first = *(const vt_id *)wanted;
    vt_id second = *(const vt_id *)item;
    return (first > second) - (first < second);
}

const body *world_body(const world *self, vt_id id)
{
    if (self->body_count == 0)
        return NULL;
    return bsearch(&id, self->bodies, self->body_count, sizeof(body), compare_ids);
}

const solid *world_solid(const world *self, vt_id id)
{
    size_t count = 0;
    const solid *solids = world_solids(self, &count);
    return count > 0 ? bsearch(&id, solids, count, sizeof(solid), compare_ids) : NULL;
}

const body *world_first_body(const world *self, body_kind kind)
{
    for (size_t i = 0; i < self->body_count; i++)
        if (self->bodies[i].kind == kind)
            return &self->bodies[i];
    return NULL;
}

const char *world_name(const world *self, vt_id id)
{
    const body *drawn = world_body(self, id);
    if (drawn)
        return drawn->name;
    const solid *fixed = world_solid(self, id);
    return fixed ? fixed->name : NULL;
}

static const char *read_name(const void *self, vt_id id)
{
    return world_name(self, id);
}

vt_id world_find(const world *self, const char *name)
{
    return name_index_find(&self->names, name, read_name, self);
}

vt_id world_require(const world *self, const char *name, vt_error *error)
{
    vt_id id = world_find(self, name);
    if (id != VT_NO_ID)
        return id;
    vt_suggestion suggestion = {.wrong = name};
    size_t solid_count = 0;
    const solid *solids = world_solids(self, &solid_count);
    for (size_t i = 0; i < self->body_count; i++)
        vt_suggestion_offer(&suggestion, self->bodies[i].name);
    for (size_t i = 0; i < solid_count; i++)
        vt_suggestion_offer(&suggestion, solids[i].name);
    vt_error_set(error, "there is no body or solid named '%.*s'", VT_SPAN_ARG(vt_span_of(name)));
    vt_suggestion_append(&suggestion, error);
    return VT_NO_ID;
}

mover *find_mover(const world *self, vt_id id)
{
    const body *drawn = world_body(self, id);
    return drawn ? &self->movers[drawn - self->bodies] : NULL;
}

mover *find_mover_of_kind(const world *self, vt_id id, body_kind kind)
{
    mover *agent = find_mover(self, id);
    return agent && agent->kind == kind ? agent : NULL;
}
