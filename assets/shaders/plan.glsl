// Bakes the ground from above: shadow into red, and a mottle into alpha.

varies vec3 from_sun;
varies vec2 place;
varies vec2 in_plan;

#ifdef VERTEX
layout(location = 0) in vec3 position;

void main()
{
    from_sun = seen_from_sun(position);
    place = position.xy;
    place_vertex(position);
    in_plan = gl_Position.xy;
}
#else
uniform sampler2DShadow sun_depths;

// The samples stay on the ground's own plane, so a slope does not shadow itself.
float shadow()
{
    vec3 east = dFdx(from_sun);
    vec3 north = dFdy(from_sun);
    float light = texture(sun_depths, from_sun + 0.75 * east + 0.3 * north) +
                  texture(sun_depths, from_sun - 0.3 * east + 0.75 * north) +
                  texture(sun_depths, from_sun - 0.75 * east - 0.3 * north) +
                  texture(sun_depths, from_sun + 0.3 * east - 0.75 * north);
    return 1.0 - 0.25 * light;
}

// It fades out towards the plan's border, to match the ground beyond.
float mottle()
{
    float strength = 1.0 - smoothstep(0.9, 1.0, max(abs(in_plan.x), abs(in_plan.y)));
    vec2 p = place / 520.0;
    p += 0.9 * sin(p.yx * vec2(1.3, 1.7) + 2.0);
    float broad = sin(p.x) * sin(p.y * 1.2);
    float fine = sin(2.3 * p.x + p.y) * sin(2.1 * p.y - p.x);
    return 0.5 + strength * (0.25 * broad + 0.12 * fine);
}

void main()
{
    pixel = vec4(shadow(), 0.0, 0.0, mottle());
}
#endif
