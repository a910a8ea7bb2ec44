#include "camera/modifiers/avoid/space.h"

#include "camera/core/arm.h"
#include "camera/core/checks.h"
#include "text/text.h"

enum {
    MAX_SLIDES = 3,  /* a face, a crease and a corner */
    MAX_SHRINKS = 4, /* halvings of a ball that starts against a solid; the last gives a ray */
};

bool vt_space_is_clear(const vt_space *space, vt_vec3 from, vt_vec3 to, float margin)
{
    vt_hit hits[VT_MAX_HITS];
    return vt_space_sweep(space, from, to, glm_max(space->radius + margin, 0.0f), hits) == 0;
}

static float width_of(vt_bounds bounds)
{
    vt_vec3 size = v3_sub(bounds.max, bounds.min);
    return glm_max(glm_min(size.x, size.y), glm_min(glm_max(size.x, size.y), size.z));
}

bool vt_space_is_thin(const vt_space *space, vt_id id, vt_bounds *bounds)
{
    const vt_scene *scene = space->scene;
    return id != VT_GROUND_ID && scene->bounds && scene->bounds(scene->context, id, bounds) &&
           vt_is_moderate(bounds->min) && vt_is_moderate(bounds->max) &&
           width_of(*bounds) <= space->thin_size;
}

vt_reach vt_space_reach_among(const vt_space *space, const vt_sweep *sweep, const vt_hit *hits,
                              size_t count, float length, float pass_within)
{
    vt_reach reach = {.distance = length};
    for (size_t i = 0; i < count && hits[i].fraction * length < reach.distance; i++) {
        float distance = length * vt_arm_share_before(space->scene, sweep, &hits[i]);
        if (distance >= reach.distance)
            continue;
        vt_bounds bounds;
        bool is_thin = vt_space_is_thin(space, hits[i].id, &bounds);
        float far_side =
            is_thin ? distance + GLM_SQRT2f * width_of(bounds) + 2.0f * sweep->radius : 0.0f;
        if (is_thin && far_side <= pass_within) {
            reach.thin = hits[i].id;
            reach.thin_from = distance;
            reach.thin_to = far_side;
        } else {
            reach.blocked = true;
            reach.distance = distance;
            reach.normal = hits[i].normal;
        }
    }
    return reach;
}

/* What a move becomes against a solid. A thin one is rounded to the ellipsoid in its bounds, so
 * that the ball does not stall on a flat face that it could step round. */
static vt_vec3 deflect(const vt_space *space, vt_vec3 eye, vt_vec3 move, const vt_hit *hit)
{
    vt_vec3 along = v3_along_plane(move, hit->normal);
    vt_bounds bounds;
    if (!vt_space_is_thin(space, hit->id, &bounds))
        return along;
    vt_vec3 size = v3_add(v3_sub(bounds.max, bounds.min), (vt_vec3){1.0f, 1.0f, 1.0f});
    vt_vec3 off = v3_sub(eye, bounds_center(bounds));
    vt_vec3 outward = v3_normalize(
        (vt_vec3){off.x / size.x / size.x, off.y / size.y / size.y, off.z / size.z / size.z});
    vt_vec3 round = v3_along_plane(v3_along_plane(move, outward), hit->normal);
    return v3_scale(v3_normalize(round), glm_max(v3_length(along), 0.7f * v3_length(move)));
}

/* The move that frees the eye of a solid which a ball of `radius` there does not touch. Engines
 * differ on the normal of a sweep that starts in contact, so the solid is looked for. */
static vt_vec3 push_from(const vt_space *space, vt_vec3 eye, float radius, vt_hit touched)
{
    static const vt_vec3 axes[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                   {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    float depth = space->radius - radius;
    for (size_t axis = 0; axis < VT_COUNT_OF(axes); axis++) {
        vt_vec3 by = v3_scale(axes[axis], 2.0f * depth);
        vt_hit hits[VT_MAX_HITS];
        size_t count = vt_space_sweep(space, eye, v3_add(eye, by), radius, hits);
        for (size_t i = 0; i < count; i++) {
            float gap = -hits[i].fraction * v3_dot(by, hits[i].normal);
            if (hits[i].id == touched.id && gap < depth)
                return v3_scale(hits[i].normal, depth - gap + VT_SKIN);
        }
    }
    return v3_scale(touched.normal, depth);
}

bool vt_space_slide(const vt_space *space, vt_vec3 *eye, vt_vec3 to)
{
    vt_hit hits[VT_MAX_HITS];
    float radius = space->radius;
    size_t count = vt_space_sweep(space, *eye, to, radius, hits);

    /* A solid has moved against the ball. A smaller ball is free of it, and is pushed off. */
    if (count > 0 && hits[0].started_inside) {
        vt_hit touched = hits[0];
        for (int shrinks = 1; count > 0 && hits[0].started_inside; shrinks++) {
            if (shrinks > MAX_SHRINKS)
                return false;
            radius = shrinks < MAX_SHRINKS ? 0.5f * radius : 0.0f;
            count = vt_space_sweep(space, *eye, *eye, radius, hits);
        }
        vt_vec3 push = push_from(space, *eye, radius, touched);
        vt_vec3 outward = v3_normalize(push);
        float short_by = v3_length(push) - v3_dot(v3_sub(to, *eye), outward);
        to = v3_add_scaled(to, outward, glm_max(short_by, 0.0f));
        count = vt_space_sweep(space, *eye, to, radius, hits);
    }

    vt_vec3 last_normal = {0};
    for (int slides = 0; count > 0; slides++) {
        vt_vec3 normal = hits[0].normal;
        vt_vec3 step = v3_sub(to, *eye);
        float approach = glm_max(-v3_dot(step, normal), 1e-6f);
        *eye = v3_add_scaled(*eye, step, glm_max(hits[0].fraction - VT_SKIN / approach, 0.0f));
        if (slides == MAX_SLIDES)
            return true;

        vt_vec3 rest = deflect(space, *eye, v3_sub(to, *eye), &hits[0]);
        rest = v3_add_scaled(rest, normal, 0.1f * VT_SKIN);
        if (v3_dot(rest, last_normal) < 0.0f) {
            vt_vec3 crease = v3_normalize(v3_cross(normal, last_normal));
            rest = v3_scale(crease, v3_dot(rest, crease));
        }
        last_normal = normal;
        to = v3_add(*eye, rest);
        count = vt_space_sweep(space, *eye, to, radius, hits);
    }
    *eye = to;
    return true;
}
