#include "render/palette.h"

#include "math/vector.h"

vt_vec3 color_of(uint32_t hex)
{
    vt_vec3 bytes = {(float)(hex >> 16U), (float)(hex >> 8U & 0xFFU), (float)(hex & 0xFFU)};
    return v3_scale(bytes, 1.0f / 255.0f);
}

/* The curve keeps walls in the sun bright, and the sky sets faces in the shade apart. */
lighting lighting_for(vt_vec3 normal)
{
    static const vt_vec3 in_shade = {0.75f, 0.765f, 0.86f};
    static const vt_vec3 in_sun = {1.04f, 1.02f, 0.99f};
    float facing = fmaxf(v3_dot(normal, TO_SUN), 0.0f);
    float sun = facing * (1.75f - 0.75f * facing);
    float sky = 1.0f + 0.01f * normal.z - 0.015f * normal.y + 0.03f * normal.x;
    return (lighting){v3_scale(v3_lerp(in_shade, in_sun, sun), sky),
                      SHADOW_STRENGTH * fminf(1.2f * sun, 1.0f)};
}

lighting lighting_dimmed(lighting light, float share)
{
    light.tint = v3_scale(light.tint, 1.0f - share);
    return light;
}

lighting lighting_glowing(vt_vec3 normal, float glow)
{
    static const vt_vec3 lamplight = {1.0f, 0.93f, 0.8f};
    lighting light = lighting_for(normal);
    float facing =
        1.0f + 0.14f * normal.x - 0.04f * normal.y + 0.04f * normal.z; /* shows corners */
    return (lighting){v3_lerp(light.tint, v3_scale(lamplight, facing), glow),
                      light.sunlit * (1.0f - glow)};
}

static uint8_t to_byte(float share)
{
    return (uint8_t)(glm_clamp_zo(share) * 255.0f + 0.5f);
}

vertex_color lit_color(vt_vec3 color, lighting light)
{
    vt_vec3 lit = {color.x * light.tint.x, color.y * light.tint.y, color.z * light.tint.z};
    return (vertex_color){to_byte(lit.x), to_byte(lit.y), to_byte(lit.z), to_byte(light.sunlit)};
}

vertex_color unlit_color(vt_vec3 color)
{
    return lit_color(color, (lighting){.tint = {1.0f, 1.0f, 1.0f}});
}
