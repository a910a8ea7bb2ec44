/* cglm's maths on the library's own value types, and the scalar helpers that go with it. Private to
 * this source tree: it is not installed, so that the public headers show no cglm type. */
#ifndef VANTAGE_MATH_VECTOR_H
#define VANTAGE_MATH_VECTOR_H

#include <vantage/view.h>

#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>
#include <cglm/util.h>
#include <math.h>

static inline vec3s v3_to_glm(vt_vec3 v)
{
    return (vec3s){{v.x, v.y, v.z}};
}

static inline vt_vec3 v3_from_glm(vec3s v)
{
    return (vt_vec3){v.raw[0], v.raw[1], v.raw[2]};
}

static inline vec2s v2_to_glm(vt_vec2 v)
{
    return (vec2s){{v.x, v.y}};
}

static inline vt_vec2 v2_from_glm(vec2s v)
{
    return (vt_vec2){v.raw[0], v.raw[1]};
}

static inline vt_vec2 v2_add(vt_vec2 a, vt_vec2 b)
{
    return v2_from_glm(glms_vec2_add(v2_to_glm(a), v2_to_glm(b)));
}

static inline vt_vec2 v2_sub(vt_vec2 a, vt_vec2 b)
{
    return v2_from_glm(glms_vec2_sub(v2_to_glm(a), v2_to_glm(b)));
}

static inline vt_vec2 v2_scale(vt_vec2 v, float factor)
{
    return v2_from_glm(glms_vec2_scale(v2_to_glm(v), factor));
}

/* Part by part. */
static inline vt_vec2 v2_multiply(vt_vec2 a, vt_vec2 b)
{
    return v2_from_glm(glms_vec2_mul(v2_to_glm(a), v2_to_glm(b)));
}

/* a + b * factor */
static inline vt_vec2 v2_add_scaled(vt_vec2 a, vt_vec2 b, float factor)
{
    return v2_add(a, v2_scale(b, factor));
}

static inline vt_vec2 v2_lerp(vt_vec2 a, vt_vec2 b, float t)
{
    return v2_add_scaled(a, v2_sub(b, a), t);
}

static inline float v2_dot(vt_vec2 a, vt_vec2 b)
{
    return glms_vec2_dot(v2_to_glm(a), v2_to_glm(b));
}

static inline float v2_length(vt_vec2 v)
{
    return glms_vec2_norm(v2_to_glm(v));
}

static inline float v2_distance(vt_vec2 a, vt_vec2 b)
{
    return v2_length(v2_sub(a, b));
}

/* The zero vector stays zero. */
static inline vt_vec2 v2_normalize(vt_vec2 v)
{
    return v2_from_glm(glms_vec2_normalize(v2_to_glm(v)));
}

static inline vt_vec2 v2_limit(vt_vec2 v, float max_length)
{
    float length = v2_length(v);
    return length > max_length ? v2_scale(v, max_length / length) : v;
}

static inline vt_vec3 v3_add(vt_vec3 a, vt_vec3 b)
{
    return v3_from_glm(glms_vec3_add(v3_to_glm(a), v3_to_glm(b)));
}

static inline vt_vec3 v3_sub(vt_vec3 a, vt_vec3 b)
{
    return v3_from_glm(glms_vec3_sub(v3_to_glm(a), v3_to_glm(b)));
}

static inline void v3_move(vt_vec3 *point, vt_vec3 offset)
{
    *point = v3_add(*point, offset);
}

static inline vt_vec3 v3_scale(vt_vec3 v, float factor)
{
    return v3_from_glm(glms_vec3_scale(v3_to_glm(v), factor));
}

/* a + b * factor */
static inline vt_vec3 v3_add_scaled(vt_vec3 a, vt_vec3 b, float factor)
{
    return v3_add(a, v3_scale(b, factor));
}

static inline vt_vec3 v3_lerp(vt_vec3 a, vt_vec3 b, float t)
{
    return v3_add_scaled(a, v3_sub(b, a), t);
}

static inline float v3_dot(vt_vec3 a, vt_vec3 b)
{
    return glms_vec3_dot(v3_to_glm(a), v3_to_glm(b));
}

static inline float v3_length(vt_vec3 v)
{
    return glms_vec3_norm(v3_to_glm(v));
}

static inline float v3_distance(vt_vec3 a, vt_vec3 b)
{
    return v3_length(v3_sub(a, b));
}

static inline float v3_distance_squared(vt_vec3 a, vt_vec3 b)
{
    return v3_dot(v3_sub(a, b), v3_sub(a, b));
}

/* The zero vector stays zero. */
static inline vt_vec3 v3_normalize(vt_vec3 v)
{
    return v3_from_glm(glms_vec3_normalize(v3_to_glm(v)));
}

static inline vt_vec3 v3_limit(vt_vec3 v, float max_length)
{
    float length = v3_length(v);
    return length > max_length ? v3_scale(v, max_length / length) : v;
}

static inline vt_vec3 v3_raised(vt_vec3 point, float height)
{
    return (vt_vec3){point.x, point.y, point.z + height};
}

/* What is left of `v` in the plane that has this unit normal. */
static inline vt_vec3 v3_along_plane(vt_vec3 v, vt_vec3 normal)
{
    return v3_add_scaled(v, normal, -v3_dot(v, normal));
}

static inline float v2_cross(vt_vec2 a, vt_vec2 b)
{
    return glms_vec2_cross(v2_to_glm(a), v2_to_glm(b));
}

static inline vt_vec3 v3_cross(vt_vec3 a, vt_vec3 b)
{
    return v3_from_glm(glms_vec3_cross(v3_to_glm(a), v3_to_glm(b)));
}

static inline bool v2_is_finite(vt_vec2 v)
{
    return isfinite(v.x) && isfinite(v.y);
}

static inline bool v3_is_finite(vt_vec3 v)
{
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

/* Whether each part is at most `limit` either way; false for NaN. */
static inline bool v3_is_within(vt_vec3 v, float limit)
{
    return fabsf(v.x) <= limit && fabsf(v.y) <= limit && fabsf(v.z) <= limit;
}

static inline bool v2_is_zero(vt_vec2 v)
{
    return v.x == 0.0f && v.y == 0.0f;
}

static inline bool v3_equal(vt_vec3 a, vt_vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* A quarter turn clockwise. */
static inline vt_vec2 v2_right(vt_vec2 v)
{
    return (vt_vec2){v.y, -v.x};
}

static inline vt_vec2 v3_planar(vt_vec3 v)
{
    return (vt_vec2){v.x, v.y};
}

static inline vt_vec3 v2_at_height(vt_vec2 v, float z)
{
    return (vt_vec3){v.x, v.y, z};
}

static inline vt_vec3 bounds_center(vt_bounds bounds)
{
    return v3_lerp(bounds.min, bounds.max, 0.5f);
}

static inline vt_bounds bounds_union(vt_bounds a, vt_bounds b)
{
    return (vt_bounds){v3_from_glm(glms_vec3_minv(v3_to_glm(a.min), v3_to_glm(b.min))),
                       v3_from_glm(glms_vec3_maxv(v3_to_glm(a.max), v3_to_glm(b.max)))};
}

/* Corner 0 to 7. */
static inline vt_vec3 bounds_corner(vt_bounds bounds, unsigned corner)
{
    return (vt_vec3){corner & 1U ? bounds.max.x : bounds.min.x,
                     corner & 2U ? bounds.max.y : bounds.min.y,
                     corner & 4U ? bounds.max.z : bounds.min.z};
}

/* The far edges are left out, so that two players side by side share no pixel. */
static inline bool viewport_holds(vt_viewport viewport, vt_vec2 pixel)
{
    return pixel.x >= viewport.x && pixel.x < viewport.x + viewport.width &&
           pixel.y >= viewport.y && pixel.y < viewport.y + viewport.height;
}

/* Into (-180, 180]. */
static inline float wrap_degrees(float angle)
{
    if (angle > -180.0f && angle <= 180.0f)
        return angle;
    float wrapped = remainderf(angle, 360.0f);
    return wrapped <= -180.0f ? 180.0f : wrapped;
}

/* The short way round. */
static inline float lerp_degrees(float from, float to, float t)
{
    return wrap_degrees(from + wrap_degrees(to - from) * t);
}

static inline vt_vec2 heading_direction(float heading)
{
    return (vt_vec2){sinf(glm_rad(heading)), cosf(glm_rad(heading))};
}

static inline float heading_of(vt_vec2 direction)
{
    return wrap_degrees(glm_deg(atan2f(direction.x, direction.y)));
}

static inline float pitch_of(vt_vec3 direction)
{
    return glm_deg(atan2f(direction.z, v2_length(v3_planar(direction))));
}

/* The share of a gap left after `dt` seconds of smoothing; a rate of 0 means "at once". */
static inline float gap_left(float rate, float dt)
{
    return rate > 0.0f ? expf(-rate * dt) : 0.0f;
}

static inline float move_toward(float value, float goal, float max_step)
{
    return fabsf(goal - value) <= max_step ? goal : value + copysignf(max_step, goal - value);
}

/* 0 at `start` and 1 at `end`, level beyond both; a step if they meet. */
static inline float ramp(float value, float start, float end)
{
    if (end <= start)
        return value >= end ? 1.0f : 0.0f;
    return glm_clamp_zo((value - start) / (end - start));
}

static inline float v3_distance_to_segment(vt_vec3 point, vt_vec3 from, vt_vec3 to)
{
    vt_vec3 along = v3_sub(to, from);
    float share = ramp(v3_dot(v3_sub(point, from), along), 0.0f, v3_dot(along, along));
    return v3_distance(point, v3_add_scaled(from, along, share));
}

/* 0 to 1 with no speed at either end. */
static inline float ease_in_out(float t)
{
    return glm_smooth(glm_clamp_zo(t));
}

#endif
