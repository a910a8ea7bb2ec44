#include "render/landscape.h"

#include "text/text.h"

static const float lift = 2.5f;          /* cm above the ground, clear of its depth */
static const float dot_radius = 17.0f;   /* cm */
static const float dot_square = 1.3f;    /* radii: room for the rim that dot.glsl smooths */
static const float dash_period = 340.0f; /* cm */
static const vt_vec2 dash_half_size = {8.0f, 70.0f};

static vt_vec3 on_surface(const terrain *ground, float sea, vt_vec2 point)
{
    vt_bounds bounds = ground->bounds;
    bool over_land = point.x >= bounds.min.x && point.x <= bounds.max.x &&
                     point.y >= bounds.min.y && point.y <= bounds.max.y;
    return v2_at_height(point, fmaxf(over_land ? terrain_height(ground, point) : sea, sea) + lift);
}

/* Lays a rectangle on the surface, its middle too, so that a ridge does not cut through. */
static void drape(const terrain *ground, float sea, vt_vec2 middle, vt_vec2 right, vt_vec2 along,
                  mesh_vertex corners[4])
{
    const vt_vec2 offsets[] = {v2_sub(right, along), v2_add(right, along), v2_sub(along, right),
                               v2_scale(v2_add(right, along), -1.0f)};
    float sag = on_surface(ground, sea, middle).z;
    for (size_t i = 0; i < 4; i++) {
        corners[i].position = on_surface(ground, sea, v2_add(middle, offsets[i]));
        sag -= 0.25f * corners[i].position.z;
    }
    for (size_t i = 0; i < 4; i++)
        corners[i].position.z += fmaxf(sag, 0.0f);
}

void markings_add_dots(const builder *out, const terrain *ground, float sea, const vt_vec2 *points,
                       size_t count, float size)
{
    for (size_t i = 0; i < count && size > 0.0f; i++) {
        vt_vec3 middle = on_surface(ground, sea, points[i]);
        float radius = size * fmaxf(dot_radius, 2.7f * camera_pixel_at(out->camera, middle));
        float half = dot_square * radius;
        if (!camera_sees(out->camera, middle, 2.0f * half))
            continue;
        mesh_vertex corners[] = {
            {.color = {255, 0}}, {.color = {255, 255}}, {.color = {0, 255}}, {.color = {0, 0}}};
        drape(ground, sea, points[i], (vt_vec2){half, 0.0f}, (vt_vec2){0.0f, half}, corners);
        mesh_add_polygon(out->shapes, corners, VT_COUNT_OF(corners));
    }
}

static void add_dash(const builder *out, const terrain *ground, vt_vec3 middle, vt_vec2 direction)
{
    if (!camera_sees(out->camera, middle, 2.0f * dash_half_size.y))
        return;
    float pixel = camera_pixel_at(out->camera, middle);
    vertex_color white = lit_color(color_of(COLOR_WHITE), lighting_for(TO_SUN));
    mesh_vertex corners[] = {
        {.color = white}, {.color = white}, {.color = white}, {.color = white}};
    drape(ground, ground->bounds.min.z, v3_planar(middle),
          v2_scale(v2_right(direction), fmaxf(dash_half_size.x, 1.2f * pixel)),
          v2_scale(direction, dash_half_size.y), corners);
    mesh_add_polygon(out->shapes, corners, VT_COUNT_OF(corners));
    for (size_t i = 0; i < 4 && out->edges; i++)
        build_edge(out->shapes, pixel * out->camera->coarseness, corners[i].position,
                   corners[(i + 1) % 4].position);
}

void markings_add_road_dashes(const builder *out, const terrain *ground, const map_road *road)
{
    float next = 0.5f * dash_period; /* cm from the start of the present stretch */
    for (size_t i = 0; i + !road->closed < road->point_count; i++) {
        vt_vec3 from = road->points[i];
        vt_vec3 to = road->points[(i + 1) % road->point_count];
        vt_vec2 stretch = v3_planar(v3_sub(to, from));
        float length = v2_length(stretch);
        while (next < length) {
            add_dash(out, ground, v3_lerp(from, to, next / length), v2_normalize(stretch));
            next += dash_period;
        }
        next -= length;
    }
}
