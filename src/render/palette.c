#include "render/palette.h"

#include "camera/core/vector.h"

vt_vec3 color_of(uint32_t hex)
{
    vt_vec3 bytes = {(float)(hex >> 16U), (float)(hex >> 8U & 0xFFU), (float)(hex & 0xFFU)};
    return v3_scale(bytes, 1.0f / 255.0f);
}

lighting lighting_for(vt_vec3 normal)
{
    /* The curve keeps walls in the sun bright, and the sky sets faces in the shade apart. */
    float facing = fmaxf(v3_dot(normal, TO_SUN), 0.0f);
    float sun = facing * (2.0f - facing);
    float sky = 0.99f + 0.04f * normal.z - 0.04f * normal.y;
    float kept = 1.0f - SHADOW_STRENGTH * (1.0f - sun);
    return (lighting){kept * sky, 1.0f - (1.0f - SHADOW_STRENGTH) / kept};
}

static uint8_t to_byte(float share)
{
    return (uint8_t)(glm_clamp_zo(share) * 255.0f + 0.5f);
}

paint paint_lit(vt_vec3 color, lighting light)
{
    vt_vec3 lit = v3_lerp(color_of(COLOR_SHADE), color, light.kept);
    return (paint){to_byte(lit.x), to_byte(lit.y), to_byte(lit.z), to_byte(light.sunlit)};
}

paint paint_unlit(vt_vec3 color)
{
    return paint_lit(color, (lighting){.kept = 1.0f});
}
