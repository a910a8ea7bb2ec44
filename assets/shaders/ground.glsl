// The land. Faces come lit; the baked plan adds shadows and roads, and a grid shows motion.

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
    in_grid = position.xy / grid_spacing - floor(eye.xy / grid_spacing) + 0.5;
    place_vertex(position);
}
#else
uniform sampler2D ground_plan; // shadow, depth into a road, nearness to a wall, mottle
const vec3 road_color = COLOR(ROAD);

// Lines about a pixel wide, which fade before they crowd together.
float grid()
{
    vec2 footprint = fwidth(in_grid);
    vec2 from_line = abs(fract(in_grid) - 0.5);
    vec2 lines = 1.0 - from_line / (footprint + 0.006) - 7.0 * footprint;
    return clamp(max(lines.x, lines.y), 0.0, 1.0);
}

void main()
{
    vec4 plan = texture(ground_plan, in_plan);
    float sharpness = 1.0 / (fwidth(plan.g) + 0.01);
    float road = clamp((plan.g - 0.5) * sharpness + 0.5, 0.0, 1.0);
    float kerb = clamp((0.65 - plan.g) * sharpness + 0.5, 0.0, 1.0);

    // Both go by the sunlight, which keeps them off water and faint in the shade.
    float pattern = color.a * (0.3 * (plan.a - 0.5) + 0.26 * grid());
    vec3 surface = mix(color.rgb + pattern * vec3(1.0, 0.7, 0.5), road_color + 0.4 * kerb, road);
    surface *= 1.0 - 0.17 * plan.b * plan.b;
    pixel = finish(surface, color.a, plan.r * plan.r * (3.0 - 2.0 * plan.r));
}
#endif
