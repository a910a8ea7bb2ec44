/* The world as cameras see it: pure 3D queries on the ground, the solids and the drawn bodies. */
#include "world/motion.h"

#include "math/vector.h"
#include "world/convex.h"

/* The nearest hits so far, in order. */
typedef struct hit_list {
    vt_hit *hits;
    size_t count, capacity;
} hit_list;

/* Nothing beyond this fraction can get on the list any more. */
static float max_fraction(const hit_list *list)
{
    return list->count == list->capacity ? list->hits[list->count - 1].fraction : 1.0f;
}

static void insert_hit(hit_list *list, vt_id id, vt_hit hit)
{
    hit.id = id;
    if (list->count == list->capacity && !hit_comes_before(&hit, &list->hits[list->count - 1]))
        return;
    size_t at = list->count < list->capacity ? list->count++ : list->count - 1;
    for (; at > 0 && hit_comes_before(&hit, &list->hits[at - 1]); at--)
        list->hits[at] = list->hits[at - 1];
    list->hits[at] = hit;
}

static bool is_ignored(const vt_sweep *sweep, vt_id id)
{
    for (size_t i = 0; i < sweep->ignore_count; i++)
        if (sweep->ignore[i] == id)
            return true;
    return false;
}

static vt_vec3 padding_of(const vt_sweep *sweep)
{
    return (vt_vec3){sweep->radius, sweep->radius, sweep->radius};
}

/* Everything beneath the ground is inside it. */
static bool starts_underground(const terrain *ground, vt_vec3 from, vt_hit *hit)
{
    if (from.z >= ground->bounds.max.z || fabsf(from.x) > ground->bounds.max.x ||
        fabsf(from.y) > ground->bounds.max.y)
        return false;
    terrain_sample surface = terrain_at(ground, v3_planar(from));
    *hit = (vt_hit){.normal = v3_normalize((vt_vec3){-surface.slope.x, -surface.slope.y, 1.0f}),
                    .started_inside = true};
    return from.z < surface.height - (float)TOUCH_DISTANCE;
}

static void sweep_ground(const map *level, const vt_sweep *sweep, hit_list *list)
{
    vt_hit hit;
    if (starts_underground(&level->ground, sweep->from, &hit)) {
        insert_hit(list, VT_GROUND_ID, hit);
        return;
    }
    vt_hit first;
    hit_list nearest = {&first, 0, 1};
    bvh_walk walk = bvh_along(&level->ground_index, sweep->from, sweep->to, padding_of(sweep));
    for (size_t i = 0; bvh_next(&walk, max_fraction(&nearest), &i);)
        if (sweep_triangle(&level->ground.mesh[i], sweep, &hit))
            insert_hit(&nearest, VT_GROUND_ID, hit);
    if (nearest.count > 0)
        insert_hit(list, VT_GROUND_ID, first);
}

const bvh *solid_tree(const world *self)
{
    solid_cache *cache = self->cache;
    if (self->core.solids_revision == 0)
        return &self->core.level->solid_index;
    if (cache->revision != self->core.solids_revision)
        index_solids(&cache->tree, self->solids, self->solid_count);
    cache->revision = self->core.solids_revision;
    return &cache->tree;
}

static void sweep_solids(const world *self, const vt_sweep *sweep, hit_list *list)
{
    size_t count = 0;
    const solid *solids = world_solids(self, &count);
    bvh_walk walk = bvh_along(solid_tree(self), sweep->from, sweep->to, padding_of(sweep));
    vt_hit hit;
    for (size_t i = 0; bvh_next(&walk, max_fraction(list), &i);)
        if (!solids[i].moving && (solids[i].channels & CHANNEL_BIT(sweep->channel)) &&
            !is_ignored(sweep, solids[i].id) && sweep_solid(&solids[i], sweep, &hit))
            insert_hit(list, solids[i].id, hit);
}

static void sweep_platforms(const world *self, const vt_sweep *sweep, hit_list *list)
{
    box_path path = box_path_between(sweep->from, sweep->to, padding_of(sweep));
    for (size_t i = 0; i < self->platform_count; i++) {
        const solid *drawn = world_solid(self, self->platforms[i].id);
        vt_hit hit;
        if ((drawn->channels & CHANNEL_BIT(sweep->channel)) &&
            box_path_meets(&path, &drawn->bounds, max_fraction(list)) &&
            !is_ignored(sweep, drawn->id) && sweep_solid(drawn, sweep, &hit))
            insert_hit(list, drawn->id, hit);
    }
}

static void sweep_bodies(const world *self, const vt_sweep *sweep, hit_list *list)
{
    box_path path = box_path_between(sweep->from, sweep->to, padding_of(sweep));
    for (size_t i = 0; i < self->body_count; i++) {
        solid_form form = body_form(&self->bodies[i]);
        form.size.z = mover_height(self, &self->movers[i]);
        vt_bounds bounds = solid_bounds(&form);
        vt_hit hit;
        if (box_path_meets(&path, &bounds, max_fraction(list)) &&
            !is_ignored(sweep, self->bodies[i].id) && sweep_form(&form, sweep, &hit))
            insert_hit(list, self->bodies[i].id, hit);
    }
}

size_t sweep_fixed_solids(const world *self, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    hit_list list = {.count = 0, .capacity = capacity};
    list.hits = hits;
    sweep_solids(self, sweep, &list);
    return list.count;
}

bool hits_any_solid(const world *self, const vt_sweep *sweep)
{
    vt_hit hit;
    return sweep_fixed_solids(self, sweep, &hit, 1) > 0;
}

float highest_solid_over(const world *self, vt_vec2 point)
{
    size_t count = 0;
    const solid *solids = world_solids(self, &count);
    vt_vec3 at = v2_at_height(point, 0.0f);
    bvh_walk walk =
        bvh_along(solid_tree(self), at, at, (vt_vec3){0.0f, 0.0f, 4.0f * WORLD_MAX_COORDINATE});
    float highest = -INFINITY;
    for (size_t i = 0; bvh_next(&walk, 1.0f, &i);)
        highest = solids[i].moving ? highest : fmaxf(highest, solids[i].bounds.max.z);
    return highest;
}

static size_t sweep_world(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    const world *self = ((const solid_cache *)context)->owner;
    if (capacity == 0 || !v3_is_finite(sweep->from) || !v3_is_finite(sweep->to) ||
        !isfinite(sweep->radius) || sweep->radius < 0.0f || sweep->channel > VT_CHANNEL_PAWN)
        return 0;
    hit_list list = {hits, 0, capacity};
    if (!is_ignored(sweep, VT_GROUND_ID))
        sweep_ground(self->core.level, sweep, &list);
    sweep_solids(self, sweep, &list);
    if (self->platform_count > 0)
        sweep_platforms(self, sweep, &list);
    if (sweep->channel == VT_CHANNEL_PAWN)
        sweep_bodies(self, sweep, &list);
    return list.count;
}

static bool bounds_in_world(void *context, vt_id id, vt_bounds *bounds)
{
    const world *self = ((const solid_cache *)context)->owner;
    const solid *fixed = world_solid(self, id);
    const body *drawn = world_body(self, id);
    if (fixed)
        *bounds = fixed->bounds;
    else if (drawn)
        *bounds = body_bounds(drawn);
    return fixed || drawn;
}

vt_scene world_scene(const world *self)
{
    return (vt_scene){self->cache, sweep_world, bounds_in_world};
}
