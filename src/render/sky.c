#include "render/landscape.h"

#include "math/vector.h"
#include "text/text.h"

enum {
    DOME_SIDES = 16,
    CLOUD_COUNT = 13,
    PUFF_CORNERS = 7
};

typedef struct sky_band {
    float elevation; /* degrees */
    uint32_t from, to;
    float share;
} sky_band;

static const sky_band bands[] = {
    {0.0f, COLOR_HAZE, COLOR_SKY, 0.0f},    {4.0f, COLOR_HAZE, COLOR_SKY, 0.36f},
    {10.0f, COLOR_HAZE, COLOR_SKY, 0.74f},  {18.0f, COLOR_SKY, COLOR_ZENITH, 0.05f},
    {40.0f, COLOR_SKY, COLOR_ZENITH, 0.7f}, {90.0f, COLOR_SKY, COLOR_ZENITH, 1.0f},
};

static vt_vec3 direction(float heading, float elevation)
{
    return v2_at_height(v2_scale(heading_direction(heading), cosf(glm_rad(elevation))),
                        sinf(glm_rad(elevation)));
}

static mesh_vertex dome_corner(const sky_band *band, size_t side)
{
    float heading = 360.0f * (float)(side % DOME_SIDES) / DOME_SIDES;
    return (mesh_vertex){
        direction(heading, band->elevation),
        unlit_color(v3_lerp(color_of(band->from), color_of(band->to), band->share))};
}

/* Half a rough oval on a level base, white above and sky-tinted below. In degrees. */
static void add_puff(mesh *shapes, vt_vec2 base, vt_vec2 size, float tallest)
{
    mesh_vertex corners[PUFF_CORNERS];
    for (size_t i = 0; i < PUFF_CORNERS; i++) {
        float angle = GLM_PIf * (float)i / (PUFF_CORNERS - 1);
        float rise = size.y * sinf(angle);
        float tint = 0.3f * (1.0f - rise / tallest);
        corners[i] =
            (mesh_vertex){direction(base.x + size.x * cosf(angle), base.y + rise),
                          unlit_color(v3_lerp(color_of(COLOR_WHITE), color_of(COLOR_SKY), tint))};
    }
    mesh_add_outlined(shapes, corners, PUFF_CORNERS);
}

void landscape_add_sky(mesh *shapes)
{
    for (size_t i = 1; i < VT_COUNT_OF(bands); i++) {
        for (size_t side = 0; side < DOME_SIDES; side++) {
            const mesh_vertex corners[] = {
                dome_corner(&bands[i - 1], side), dome_corner(&bands[i - 1], side + 1),
                dome_corner(&bands[i], side + 1), dome_corner(&bands[i], side)};
            mesh_add_polygon(shapes, corners, VT_COUNT_OF(corners));
        }
    }

    for (uint32_t i = 0; i < CLOUD_COUNT; i++) {
        static const vt_vec3 puffs[] = {/* along the cloud, half its width, its height */
                                        {-1.25f, 0.8f, 0.34f},
                                        {1.3f, 0.9f, 0.3f},
                                        {0.5f, 0.8f, 0.62f},
                                        {-0.35f, 0.85f, 0.86f}};
        uint32_t seed = 7 + 10 * i;
        float heading = 360.0f * ((float)i + 0.7f * landscape_random(seed)) / CLOUD_COUNT;
        float elevation = (i % 2 ? 13.0f : 6.0f) + 7.0f * landscape_random(seed + 1);
        float scale = (1.1f + 0.11f * elevation) * glm_lerp(0.8f, 1.3f, landscape_random(seed + 2));
        float flip = landscape_random(seed + 3) < 0.5f ? -scale : scale;
        for (size_t puff = 0; puff < VT_COUNT_OF(puffs); puff++)
            add_puff(shapes, (vt_vec2){heading + puffs[puff].x * flip, elevation},
                     (vt_vec2){puffs[puff].y * scale, puffs[puff].z * scale}, scale);
    }
}
