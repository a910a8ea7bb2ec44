// Land and sea. Faces come lit; the baked plan adds shadows and roads, and a grid shows motion.

varies vec4 color;
varies vec2 in_plan;
varies vec2 in_grid;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 paint;
uniform mat4 to_plan;

const float grid_spacing = 200.0; // cm

void main()
{
    color = paint;
    in_plan = (to_plan * vec4(position, 1.0)).xy * 0.5 + 0.5;
    in_grid = position.xy / grid_spacing - floor(eye.xy / grid_spacing);
    gl_Position = project(position);
}
#else
uniform sampler2D ground_plan; // shadow, depth into a road, nearness to a wall, mottle
uniform vec3 road_color;

// Lines about a pixel wide, which fade before they crowd together.
float grid()
{
    vec2 footprint = fwidth(in_grid);
    vec2 from_line = 0.5 - abs(fract(in_grid) - 0.5);
    vec2 lines = clamp(1.0 - from_line / (footprint + 0.008), 0.0, 1.0);
    lines *= clamp(1.0 - 7.0 * footprint, 0.0, 1.0);
    return max(lines.x, lines.y);
}

void main()
{
    vec4 plan = texture(ground_plan, in_plan);
    float land = min(color.a * 4.0, 1.0); // the sea and the far islands are not sunlit
    float blur = 1.0 / (fwidth(plan.g) + 0.004);
    float road = clamp((plan.g - 0.5) * blur + 0.5, 0.0, 1.0);
    float kerb = road - clamp((plan.g - 0.61) * blur + 0.5, 0.0, 1.0);

    vec3 surface = color.rgb + land * ((plan.a - 0.5) * vec3(0.13, 0.07, 0.02) + 0.075 * grid());
    surface = mix(surface, road_color + 0.4 * kerb, road);
    surface *= 1.0 - 0.17 * plan.b * plan.b;
    pixel = finish(surface, color.a, smoothstep(0.1, 0.9, plan.r));
}
#endif
