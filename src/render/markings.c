#include "render/markings.h"

enum {
    DOT_CORNERS = 12 /* at most */
};

static const float lift = 2.5f;          /* cm above the ground, clear of its depth */
static const float dot_radius = 17.0f;   /* cm */
static const float dash_period = 340.0f; /* cm */
static const vt_vec2 dash_half_size = {8.0f, 70.0f};

static vt_vec3 on_surface(const terrain *ground, float sea, vt_vec2 point)
{
    vt_bounds bounds = ground->bounds;
    bool over_land = point.x >= bounds.min.x && point.x <= bounds.max.x &&
                     point.y >= bounds.min.y && point.y <= bounds.max.y;
    return v2_at_height(point, fmaxf(over_land ? terrain_height(ground, point) : sea, sea) + lift);
}

/* Each corner lies on the surface, and the middle too, so that a ridge does not cut through. */
static void add_patch(const brush *pen, const terrain *ground, float sea, vt_vec2 middle,
                      const vt_vec2 *offsets, size_t count)
{
    paint color = paint_lit(color_of(COLOR_WHITE), lighting_for(TO_SUN));
    mesh_vertex corners[DOT_CORNERS];
    float sag = on_surface(ground, sea, middle).z;
    for (size_t i = 0; i < count; i++) {
        corners[i] = (mesh_vertex){on_surface(ground, sea, v2_add(middle, offsets[i])), color};
        sag -= corners[i].position.z / (float)count;
    }
    for (size_t i = 0; i < count; i++)
        corners[i].position.z += fmaxf(sag, 0.0f);
    if (pen->edges)
        mesh_add_outlined(pen->shapes, corners, count);
    else
        mesh_add_polygon(pen->shapes, corners, count);
}

void markings_add_dots(const brush *pen, const terrain *ground, float sea, const vt_vec2 *points,
                       size_t count, float size)
{
    for (size_t i = 0; i < count && size > 0.0f; i++) {
        vt_vec3 middle = on_surface(ground, sea, points[i]);
        float pixel = lens_pixel_at(pen->optics, middle);
        float radius = size * fmaxf(dot_radius, 3.0f * pixel);
        if (!lens_sees(pen->optics, middle, 2.0f * radius))
            continue;
        size_t corners = (size_t)glm_clamp(2.0f + 1.2f * radius / pixel, 6.0f, DOT_CORNERS);
        vt_vec2 offsets[DOT_CORNERS];
        for (size_t corner = 0; corner < corners; corner++)
            offsets[corner] =
                v2_scale(heading_direction(-360.0f * (float)corner / (float)corners), radius);
        add_patch(pen, ground, sea, points[i], offsets, corners);
    }
}

static void add_dash(const brush *pen, const terrain *ground, vt_vec3 middle, vt_vec2 direction)
{
    if (!lens_sees(pen->optics, middle, 2.0f * dash_half_size.y))
        return;
    vt_vec2 along = v2_scale(direction, dash_half_size.y);
    vt_vec2 right = v2_scale(v2_right(direction),
                             fmaxf(dash_half_size.x, 1.2f * lens_pixel_at(pen->optics, middle)));
    const vt_vec2 offsets[] = {v2_sub(right, along), v2_add(right, along), v2_sub(along, right),
                               v2_scale(v2_add(right, along), -1.0f)};
    add_patch(pen, ground, ground->bounds.min.z, v3_planar(middle), offsets, 4);
}

static void add_dashes(const brush *pen, const terrain *ground, const map_road *road)
{
    float next = 0.5f * dash_period; /* cm from the start of the present stretch */
    for (size_t i = 0; i + !road->closed < road->point_count; i++) {
        vt_vec3 from = road->points[i];
        vt_vec3 to = road->points[(i + 1) % road->point_count];
        vt_vec2 stretch = v3_planar(v3_sub(to, from));
        float length = v2_length(stretch);
        while (next < length) {
            add_dash(pen, ground, v3_lerp(from, to, next / length), v2_normalize(stretch));
            next += dash_period;
        }
        next -= length;
    }
}

void markings_add_road_dashes(const brush *pen, const map *level)
{
    for (size_t i = 0; i < level->road_count; i++)
        add_dashes(pen, &level->ground, &level->roads[i]);
}
