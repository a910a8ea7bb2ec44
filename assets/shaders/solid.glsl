// Solids and bodies. Their faces come lit; this adds the shadows of fixed things, and haze.

varies vec4 color;
varies vec3 from_sun;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 paint;

void main()
{
    color = paint;
    from_sun = seen_from_sun(position);
    from_sun.z -= 0.002; // keeps feet and plants clear of the ground's own depth
    place_vertex(position);
}
#else
uniform sampler2DShadow sun_depths;
uniform float sun_texel;

float light_at(vec2 texels)
{
    return texture(sun_depths, from_sun + vec3(texels * sun_texel, 0.0));
}

void main()
{
#ifdef SOFT_SHADOWS
    float light = 0.25 * (light_at(vec2(0.8, 0.3)) + light_at(vec2(-0.3, 0.8)) +
                          light_at(vec2(-0.8, -0.3)) + light_at(vec2(0.3, -0.8)));
#else
    float light = light_at(vec2(0.0));
#endif
    pixel = finish(color.rgb, color.a, 1.0 - light);
}
#endif
