// Solids and bodies. Their faces come lit; this adds the shadows of fixed things, and haze.
// With LEVEL_MESH, a face has two sides, and faint squares show its distance and a camera's motion.

varies vec4 color;
varies vec3 from_sun;
#ifdef LEVEL_MESH
varies vec4 back_color;
varies vec4 squares; // the position in squares, and the depth in cm
#endif

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 paint;
#ifdef LEVEL_MESH
layout(location = 2) in vec4 back_paint;
#endif

void main()
{
    color = paint;
    from_sun = seen_from_sun(position);
    from_sun.z -= 0.002; // keeps feet and plants clear of the ground's own depth
    place_vertex(position);
#ifdef LEVEL_MESH
    back_color = back_paint;
    // Off the round numbers, at which floors and walls lie and would flicker between two squares.
    squares = vec4((position + 1.37) / 100.0, gl_Position.w);
#endif
}
#else
uniform sampler2DShadow sun_depths;
uniform float sun_texel;
uniform float whiteness;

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
#ifdef LEVEL_MESH
    vec4 face = gl_FrontFacing ? color : back_color;
    float odd = mod(dot(floor(squares.xyz), vec3(1.0)), 2.0);
    face.rgb *= 1.0 + (odd - 0.5) * 0.05 * clamp(1.2 - squares.w / 4000.0, 0.0, 1.0);
    pixel = finish(mix(face.rgb, vec3(1.0), whiteness), face.a, 1.0 - light);
#else
    pixel = finish(color.rgb, color.a, 1.0 - light);
#endif
}
#endif
