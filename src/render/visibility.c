#include "render/visibility.h"

#include "text/text.h"

#include <stdlib.h>

static const float least_cover = 0.01f;    /* steradians: a smaller occluder hides too little */
static const float margin = 2.0f;          /* cm: bricks and flagstones stand out of a solid */
static const float thickest_floor = 50.0f; /* cm */
static const float floor_rank = 100000.0f; /* cm added to its distance */

static float distance_to(vt_bounds bounds, vt_vec3 point)
{
    return v3_distance(point, (vt_vec3){glm_clamp(point.x, bounds.min.x, bounds.max.x),
                                        glm_clamp(point.y, bounds.min.y, bounds.max.y),
                                        glm_clamp(point.z, bounds.min.z, bounds.max.z)});
}

static vt_vec3 along_axes(const placement *place, vt_vec3 point)
{
    vt_vec3 offset = v3_sub(point, place->origin);
    return (vt_vec3){v3_dot(offset, place->right), v3_dot(offset, place->forward), offset.z};
}

static occluder occluder_of(const solid_form *form, vt_vec3 eye)
{
    placement place = placement_at(form->base, form->heading);
    vt_vec2 half = v2_scale(v3_planar(form->size), 0.5f);
    return (occluder){
        place, {{-half.x, -half.y, 0}, {half.x, half.y, form->size.z}}, along_axes(&place, eye)};
}

/* Roughly the solid angle that a solid hides; 0 if it is no box, or the near plane may cut it. */
static float cover_of(const solid_form *form, const render_camera *camera, float near_depth)
{
    if (form->shape != SHAPE_BOX)
        return 0.0f;
    occluder box = occluder_of(form, camera->eye);
    float near_corner = near_depth * v3_length(v2_at_height(camera->half_extent, 1.0f));
    if (distance_to(box.box, box.eye) <= near_corner)
        return 0.0f;
    vt_vec3 size = form->size;
    vt_vec3 away = v3_sub(box.eye, bounds_center(box.box));
    float faces = fabsf(away.x) * size.y * size.z + fabsf(away.y) * size.x * size.z +
                  fabsf(away.z) * size.x * size.y;
    return faces / (v3_length(away) * v3_dot(away, away));
}

/* What a convex solid hides is convex too, so a box is hidden if all of its corners are. */
static bool occluder_hides(const occluder *self, vt_bounds bounds)
{
    for (unsigned corner = 0; corner < 8; corner++) {
        vt_vec3 point = along_axes(&self->place, bounds_corner(bounds, corner));
        box_path sight = box_path_between(self->eye, point, (vt_vec3){0});
        if (!box_path_meets(&sight, &self->box, 1.0f))
            return false;
    }
    return true;
}

bool visibility_hides(const visibility *self, vt_bounds bounds)
{
    vt_vec3 step = {margin, margin, margin};
    bounds = (vt_bounds){v3_sub(bounds.min, step), v3_add(bounds.max, step)};
    for (size_t i = 0; i < self->occluder_count; i++)
        if (occluder_hides(&self->occluders[i], bounds))
            return true;
    return false;
}

static int compare_ranks(const void *first, const void *second)
{
    const ranked_solid *a = first;
    const ranked_solid *b = second;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return (a->prop > b->prop) - (a->prop < b->prop);
}

static void sort_solids(visibility *self)
{
    if (self->count > 0)
        qsort(self->solids, self->count, sizeof *self->solids, compare_ranks);
}

static void list_solids_in_picture(visibility *self, const player_view *seen,
                                   const render_camera *camera)
{
    size_t count = 0;
    const solid *solids = world_solids(seen->world, &count);
    self->count = 0;
    ranked_solid *room = vt_grow(self->solids, &self->capacity, count, sizeof *room);
    if (!room)
        return;
    self->solids = room;
    for (const solid *prop = solids; prop < solids + count; prop++)
        if (camera_sees_box(camera, prop->bounds) && player_view_is_opaque(seen, prop->id) &&
            !player_view_ornament_fade(seen, prop))
            self->solids[self->count++] = (ranked_solid){prop};
}

/* The largest in the picture, unless a larger one hides it. */
static void choose_occluders(visibility *self, const render_camera *camera, float near_depth)
{
    for (ranked_solid *each = self->solids; each < self->solids + self->count; each++)
        each->rank = -cover_of(&each->prop->form, camera, near_depth);
    sort_solids(self);
    for (size_t i = 0; i < self->count && self->occluder_count < MAX_OCCLUDERS; i++) {
        const solid *prop = self->solids[i].prop;
        if (-self->solids[i].rank >= least_cover && !visibility_hides(self, prop->bounds))
            self->occluders[self->occluder_count++] = occluder_of(&prop->form, camera->eye);
    }
}

/* A floor reaches from the eye to behind all that stands on it, so it comes after them. */
static float drawing_rank(const solid *prop, vt_vec3 eye)
{
    return distance_to(prop->bounds, eye) + (prop->form.size.z <= thickest_floor ? floor_rank : 0);
}

void visibility_find(visibility *self, const player_view *seen, const render_camera *camera)
{
    self->occluder_count = 0;
    list_solids_in_picture(self, seen, camera);
    if (camera->orthographic) /* it has no eye point, and its solids seldom overlap */
        return;
    choose_occluders(self, camera, seen->near_depth);

    size_t kept = 0;
    for (size_t i = 0; i < self->count; i++) {
        const solid *prop = self->solids[i].prop;
        if (!visibility_hides(self, prop->bounds))
            self->solids[kept++] =
                (ranked_solid){prop, camera->hurried ? drawing_rank(prop, camera->eye) : 0.0f};
    }
    self->count = kept;
    sort_solids(self);
}

void visibility_free(visibility *self)
{
    free(self->solids);
    *self = (visibility){0};
}
