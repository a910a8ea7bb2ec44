#include "render/player_view.h"

#include "render/models.h"
#include "render/visibility.h"

static const float faded_opacity = 0.35f;
static const float halo_pixels = 1.8f;
static const float shadow_lift = 1.5f;     /* cm above its floor, clear of that floor's depth */
static const float longest_drop = 1000.0f; /* cm from which what moves still casts a shadow */
static const float touching_gap = 15.0f;   /* cm between an ornament and the solid that holds it */

/* Chooses a model by how many pixels a person would fill at that point. */
static model_detail detail_at(const render_camera *camera, vt_vec3 point, float detail)
{
    float pixels = detail * 180.0f / camera_pixel_at(camera, point);
    if (pixels < 15.0f)
        return DETAIL_FAR;
    return pixels < 100.0f ? DETAIL_PLAIN : DETAIL_FULL;
}

float player_view_opacity(const faded_solid *faded)
{
    return faded->hidden ? 0.0f : glm_lerp(1.0f, faded_opacity, faded->fade);
}

bool player_view_is_opaque(const player_view *seen, vt_id id)
{
    const scenery *extras = seen->scenery;
    for (size_t i = 0; i < extras->faded_count; i++)
        if (extras->faded[i].id == id)
            return player_view_opacity(&extras->faded[i]) >= 1.0f;
    return true;
}

void player_view_add_solid(const solid *prop, const builder *out, float detail)
{
    if (camera_sees_box(out->camera, prop->bounds))
        model_solid(out, prop, detail_at(out->camera, bounds_center(prop->bounds), 2.0f * detail));
}

static bool bounds_touch(vt_bounds a, vt_bounds b)
{
    vt_vec3 before = v3_sub(b.min, a.max);
    vt_vec3 after = v3_sub(a.min, b.max);
    return fmaxf(glm_vec3_max((vec3){before.x, before.y, before.z}),
                 glm_vec3_max((vec3){after.x, after.y, after.z})) <= touching_gap;
}

const faded_solid *player_view_ornament_fade(const player_view *seen, const solid *prop)
{
    const faded_solid *faintest = NULL;
    float least = 1.0f;
    for (size_t i = 0; prop->ornament && i < seen->scenery->faded_count; i++) {
        const faded_solid *faded = &seen->scenery->faded[i];
        const solid *other = world_solid(seen->world, faded->id);
        if (other && player_view_opacity(faded) < least &&
            bounds_touch(prop->bounds, other->bounds)) {
            faintest = faded;
            least = player_view_opacity(faded);
        }
    }
    return faintest;
}

/* The still surface that lies beyond the solid's underside from the sun; false if there is none. */
static bool find_floor_of_solid(const world *sim, const solid *prop, shadow_floor *floor)
{
    vt_vec3 from = v3_add(prop->form.base, (vt_vec3){0, 0, 5.0f});
    vt_sweep ray = {from, v3_add_scaled(from, TO_SUN, -longest_drop / TO_SUN.z),
                    .channel = VT_CHANNEL_CAMERA};
    vt_scene solids = world_scene(sim);
    vt_hit hits[4];
    size_t count = solids.sweep(solids.context, &ray, hits, VT_COUNT_OF(hits));
    for (const vt_hit *hit = hits; hit < hits + count; hit++) {
        const solid *other = world_solid(sim, hit->id);
        if (other && other->moving)
            continue;
        vt_vec3 point = v3_lerp(ray.from, ray.to, hit->fraction);
        *floor = (shadow_floor){v3_add_scaled(point, hit->normal, shadow_lift), hit->normal};
        return hit->fraction > 0 && v3_dot(hit->normal, TO_SUN) > 0.3f;
    }
    return false;
}

void player_view_add_moving_shadows(const player_view *seen, const builder *out)
{
    builder own = {.camera = out->camera, .edges = out->edges, .shadows = out->shadows};
    size_t count = 0;
    const solid *solids = world_solids(seen->world, &count);
    for (const solid *prop = solids; prop < solids + count; prop++)
        if (prop->moving && !prop->mesh && find_floor_of_solid(seen->world, prop, &own.floor))
            model_solid(&own, prop, DETAIL_FAR);
}

/* Follows the ground over the stretch where the shadow falls, rather than the one triangle. */
static shadow_floor floor_of_terrain(const terrain *ground, const body *actor)
{
    vt_vec2 feet = v3_planar(actor->pose.position);
    terrain_sample here = terrain_at(ground, feet);
    vt_vec2 away = v2_normalize(v2_scale(v3_planar(TO_SUN), -1.0f));
    float length = 0.8f * actor->size.z;
    float rise = terrain_height(ground, v2_add_scaled(feet, away, length)) - here.height;
    float extra = glm_clamp(rise / length - v2_dot(here.slope, away), 0.0f, 0.3f);
    vt_vec2 slope = v2_add_scaled(here.slope, away, extra);
    return (shadow_floor){v2_at_height(feet, here.height),
                          v3_normalize((vt_vec3){-slope.x, -slope.y, 1.0f})};
}

/* The ground, or the solid that the body is on or over. False if a shadow would not lie on it. */
static bool find_floor(const world *sim, const body *actor, shadow_floor *floor)
{
    vt_vec3 feet = actor->pose.position;
    *floor = floor_of_terrain(&world_map(sim)->ground, actor);
    if (feet.z > floor->point.z + 5.0f) {
        vt_scene solids = world_scene(sim);
        vt_sweep down = {.from = {feet.x, feet.y, feet.z + 20.0f},
                         .to = {feet.x, feet.y, feet.z - longest_drop},
                         .channel = VT_CHANNEL_CAMERA};
        vt_hit hit;
        if (solids.sweep(solids.context, &down, &hit, 1) == 0)
            return false;
        *floor = (shadow_floor){v3_lerp(down.from, down.to, hit.fraction), hit.normal};
    }
    floor->point.z += shadow_lift;
    return v3_dot(floor->normal, TO_SUN) > 0.3f && feet.z > floor->point.z - 50.0f;
}

/* With its shadow, if it has a floor for one. */
static bool is_hidden(const visibility *shown, const body *actor, const shadow_floor *floor)
{
    /* Room for swinging limbs, a halo and a car that pitches. */
    float half = 0.5f * fmaxf(v2_length(v3_planar(actor->size)), actor->size.z);
    vt_vec3 feet = actor->pose.position;
    vt_bounds figure = {v3_sub(feet, (vt_vec3){half, half, 0.5f * half}),
                        v3_add(feet, (vt_vec3){half, half, actor->size.z + 0.5f * half})};
    vt_bounds whole = figure;
    for (unsigned corner = 0; floor && corner < 8; corner++) {
        vt_vec3 cast = shadow_on(*floor, bounds_corner(figure, corner));
        whole = bounds_union(whole, (vt_bounds){cast, cast});
    }
    return visibility_hides(shown, whole);
}

void player_view_add_bodies(const player_view *seen, const visibility *shown, const builder *out,
                            mesh *faded, float detail)
{
    size_t count = 0;
    const body *bodies = world_bodies(seen->world, &count);
    size_t next = 0; /* in the selection, which is in order of id as the bodies are */
    for (const body *actor = bodies; actor < bodies + count; actor++) {
        while (next < seen->selected_count && seen->selected[next] < actor->id)
            next++;
        bool selected = next < seen->selected_count && seen->selected[next] == actor->id;
        vt_vec3 feet = actor->pose.position;
        float reach = 0.5f * actor->size.y + 1.5f * actor->size.z; /* its shadow included */
        if (!camera_sees(out->camera, feet, reach))
            continue;

        builder own = *out;
        if (actor->id == seen->subject && seen->subject_alpha < 1.0f)
            own.shapes = faded;
        if (!find_floor(seen->world, actor, &own.floor))
            own.shadows = NULL;
        if (is_hidden(shown, actor, own.shadows ? &own.floor : NULL))
            continue;
        if (!selected)
            own.halos = NULL;
        own.halo_width = halo_pixels * camera_pixel_at(out->camera, feet);
        model_detail fineness = detail_at(out->camera, feet, detail);
        if (actor->kind == BODY_CAR)
            model_car(&own, actor, fineness);
        else if (actor->kind == BODY_TARGET)
            model_target(&own, actor, fineness);
        else
            model_walker(&own, actor, fineness, selected);
    }
}
