#include "render/landscape.h"

#include "text/text.h"

enum {
    PLANTS_IN_PATCH = 4,
    TUFT_BLADES = 3,
    FLOWER_PETALS = 5
};

static const float patch_radius = 110.0f; /* cm */

static bool is_near_road(const map *level, vt_vec2 point)
{
    for (const map_road *road = level->roads; road < level->roads + level->road_count; road++) {
        for (size_t i = 0; i + !road->closed < road->point_count; i++) {
            vt_vec2 from = v3_planar(road->points[i]);
            vt_vec2 next = v3_planar(road->points[(i + 1) % road->point_count]);
            vt_vec2 along = v2_sub(next, from);
            float share = ramp(v2_dot(v2_sub(point, from), along), 0.0f, v2_dot(along, along));
            if (v2_distance(point, v2_lerp(from, next, share)) <
                0.5f * road->width + 1.5f * patch_radius)
                return true;
        }
    }
    return false;
}

static void add_tuft(mesh *shapes, placement place, float height)
{
    lighting light = lighting_for((vt_vec3){0, 0, 1});
    vertex_color root = lit_color(color_of(COLOR_LEAF), light);
    vertex_color tip = lit_color(color_of(COLOR_YOUNG_LEAF), light);
    for (int blade = 0; blade < TUFT_BLADES; blade++) {
        place = placement_turned(place, 360.0f / TUFT_BLADES);
        const mesh_vertex corners[] = {
            {placement_point(&place, (vt_vec3){-5, 3, -1}), root},
            {placement_point(&place, (vt_vec3){5, 1, -1}), root},
            {placement_point(&place, (vt_vec3){0, 0.65f * height, height}), tip}};
        mesh_add_polygon(shapes, corners, VT_COUNT_OF(corners));
        height *= 0.85f;
    }
}

static void add_flower(mesh *shapes, placement place, uint32_t color)
{
    mesh_vertex corners[FLOWER_PETALS];
    vertex_color petal = lit_color(color_of(color), lighting_for((vt_vec3){0, 0, 1}));
    add_tuft(shapes, place, 13.0f);
    place = placement_pitched(placement_moved(place, 0, 0, 14.0f), 24.0f);
    for (size_t i = 0; i < FLOWER_PETALS; i++) {
        corners[i] = (mesh_vertex){placement_point(&place, (vt_vec3){0, 6.5f, 0}), petal};
        place = placement_turned(place, -360.0f / FLOWER_PETALS);
    }
    mesh_add_outlined(shapes, corners, FLOWER_PETALS);
}

static void add_patch(mesh *shapes, const terrain *ground, vt_vec2 middle, float growth,
                      uint32_t seed)
{
    float kind = landscape_random(seed++);
    for (int i = 0; i < PLANTS_IN_PATCH; i++) {
        float heading = 360.0f * landscape_random(seed++);
        float share = landscape_random(seed++);
        vt_vec2 point =
            v2_add_scaled(middle, heading_direction(heading), patch_radius * sqrtf(share));
        terrain_sample soil = terrain_at(ground, point);
        if (v2_length(soil.slope) > 0.3f)
            continue;
        placement place =
            placement_fitted(placement_at(v2_at_height(point, soil.height), 7.0f * heading),
                             (vt_vec3){1, 1, 1}, (vt_vec3){growth, growth, growth});
        if (kind < 0.3f && i > 0)
            add_flower(shapes, place, kind < 0.18f ? COLOR_WHITE : COLOR_GOLD);
        else
            add_tuft(shapes, place, glm_lerp(28.0f, 17.0f, share));
    }
}

/* Whether any of the patch lies over or under the bounds. */
static bool patch_meets(vt_vec2 middle, const vt_bounds *bounds)
{
    box_path path = box_path_between(v2_at_height(middle, 0.0f), v2_at_height(middle, 0.0f),
                                     (vt_vec3){patch_radius, patch_radius, MAP_MAX_COORDINATE});
    return box_path_meets(&path, bounds, 1.0f);
}

/* Grass would show through a mesh's floor that lies on the ground. */
static bool is_near_meshes(const map *level, vt_vec2 point)
{
    return level->mesh_count > 0 && patch_meets(point, &level->mesh_bounds);
}

static bool is_near_paving(const map *level, vt_vec2 point)
{
    for (size_t i = 0; i < level->solid_count; i++)
        if (level->solids[i].form.material == MATERIAL_PAVING &&
            patch_meets(point, &level->solids[i].bounds))
            return true;
    return false;
}

void plants_place(plants *grass, const map *level)
{
    vt_bounds area = {{INFINITY, INFINITY, 0}, {-INFINITY, -INFINITY, 0}};
    for (int i = 0; i < level->edge.count; i++) {
        vt_vec3 corner = v2_at_height(level->edge.items[i], 0.0f);
        area = bounds_union(area, (vt_bounds){corner, corner});
    }
    grass->count = 0;
    for (uint32_t i = 0; i < MAX_PLANT_PATCHES; i++) {
        vt_vec2 middle = {glm_lerp(area.min.x, area.max.x, landscape_random(2 * i)),
                          glm_lerp(area.min.y, area.max.y, landscape_random(2 * i + 1))};
        if (map_contains(level, middle) && !is_near_road(level, middle) &&
            !is_near_meshes(level, middle))
            grass->patches[grass->count++] =
                v2_at_height(middle, terrain_height(&level->ground, middle));
    }
    for (uint32_t i = 0; i < grass->count; i++)
        grass->paved[i] = is_near_paving(level, v3_planar(grass->patches[i]));
}

void plants_add(const plants *grass, const terrain *ground, const builder *out, float detail)
{
    for (uint32_t i = 0; i < grass->count; i++) {
        vt_vec3 middle = grass->patches[i];
        float growth = 1.0f - ramp(camera_pixel_at(out->camera, middle) / detail, 3.5f, 5.0f);
        if (!grass->paved[i] && growth > 0.0f &&
            camera_sees(out->camera, middle, 1.5f * patch_radius))
            add_patch(out->shapes, ground, v3_planar(middle), growth, 1000 + 20 * i);
    }
}
