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
static float horizon(const hit_list *list)
{
    return list->count == list->capacity ? list->hits[list->count - 1].fraction : 1.0f;
}

static bool comes_before(const vt_hit *hit, const vt_hit *other)
{
    if (hit->fraction != other->fraction)
        return hit->fraction < other->fraction;
    if (hit->started_inside != other->started_inside)
        return hit->started_inside;
    return hit->id < other->id;
}

static void offer(hit_list *list, vt_id id, vt_hit hit)
{
    hit.id = id;
    if (list->count == list->capacity && !comes_before(&hit, &list->hits[list->count - 1]))
        return;
    size_t at = list->count < list->capacity ? list->count++ : list->count - 1;
    for (; at > 0 && comes_before(&hit, &list->hits[at - 1]); at--)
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
        offer(list, VT_GROUND_ID, hit);
        return;
    }
    vt_hit first;
    hit_list nearest = {&first, 0, 1};
    bvh_walk walk = bvh_along(&level->ground_index, sweep->from, sweep->to, padding_of(sweep));
    for (size_t i = 0; bvh_next(&walk, horizon(&nearest), &i);)
        if (sweep_triangle(&level->ground.mesh[i], sweep, &hit))
            offer(&nearest, VT_GROUND_ID, hit);
    if (nearest.count > 0)
        offer(list, VT_GROUND_ID, first);
}

static void sweep_form(const solid_form *form, vt_id id, const vt_sweep *sweep, hit_list *list)
{
    solid_form pieces[MAX_SOLID_PIECES];
    size_t count = solid_pieces(form, pieces);
    vt_hit first;
    hit_list nearest = {&first, 0, 1};
    for (size_t i = 0; i < count; i++) {
        vt_hit hit;
        if (sweep_piece(&pieces[i], sweep, &hit))
            offer(&nearest, id, hit);
    }
    if (nearest.count > 0)
        offer(list, id, first);
}

const bvh *solid_tree(const world *scene)
{
    solid_cache *cache = scene->cache;
    if (scene->core.solids_revision == 0)
        return &scene->core.level->solid_index;
    if (cache->revision != scene->core.solids_revision)
        index_solids(&cache->tree, scene->solids, scene->solid_count);
    cache->revision = scene->core.solids_revision;
    return &cache->tree;
}

static void sweep_solids(const world *scene, const vt_sweep *sweep, hit_list *list)
{
    size_t count = 0;
    const solid *solids = world_solids(scene, &count);
    bvh_walk walk = bvh_along(solid_tree(scene), sweep->from, sweep->to, padding_of(sweep));
    for (size_t i = 0; bvh_next(&walk, horizon(list), &i);)
        if ((solids[i].channels & CHANNEL_BIT(sweep->channel)) && !is_ignored(sweep, solids[i].id))
            sweep_form(&solids[i].form, solids[i].id, sweep, list);
}

static void sweep_bodies(const world *scene, const vt_sweep *sweep, hit_list *list)
{
    box_path path = box_path_between(sweep->from, sweep->to, padding_of(sweep));
    for (size_t i = 0; i < scene->body_count; i++) {
        solid_form form = body_form(&scene->bodies[i]);
        form.size.z = mover_height(scene, &scene->movers[i]);
        vt_bounds bounds = solid_bounds(&form);
        if (box_path_meets(&path, &bounds, horizon(list)) &&
            !is_ignored(sweep, scene->bodies[i].id))
            sweep_form(&form, scene->bodies[i].id, sweep, list);
    }
}

bool meets_a_solid(const world *scene, const vt_sweep *sweep)
{
    vt_hit hit;
    hit_list list = {&hit, 0, 1};
    sweep_solids(scene, sweep, &list);
    return list.count > 0;
}

static size_t sweep_world(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    const world *scene = ((const solid_cache *)context)->owner;
    if (capacity == 0 || !v3_is_finite(sweep->from) || !v3_is_finite(sweep->to) ||
        !isfinite(sweep->radius) || sweep->radius < 0.0f || sweep->channel > VT_CHANNEL_PAWN)
        return 0;
    hit_list list = {hits, 0, capacity};
    if (!is_ignored(sweep, VT_GROUND_ID))
        sweep_ground(scene->core.level, sweep, &list);
    sweep_solids(scene, sweep, &list);
    if (sweep->channel == VT_CHANNEL_PAWN)
        sweep_bodies(scene, sweep, &list);
    return list.count;
}

static bool bounds_in_world(void *context, vt_id id, vt_bounds *bounds)
{
    const world *scene = ((const solid_cache *)context)->owner;
    const solid *fixed = world_solid(scene, id);
    const body *figure = world_body(scene, id);
    if (fixed)
        *bounds = fixed->bounds;
    else if (figure)
        *bounds = body_bounds(figure);
    return fixed || figure;
}

vt_scene world_scene(const world *scene)
{
    return (vt_scene){scene->cache, sweep_world, bounds_in_world};
}
