// Comes before every shader. Each file holds both stages; VERTEX is defined for the first.

#ifdef VERTEX
#define varies out

out float remoteness; // 0 where haze begins and 1 where nothing else shows
uniform float haze_rate;

uniform mat4 lens; // from the eye to clip space
uniform vec3 eye;
uniform vec3 pull_step;   // towards the eye: a step when orthographic,
uniform float pull_share; // and a share of the distance in perspective
uniform mat4 to_depths;

vec4 project(vec3 position)
{
    return lens * vec4((position - eye) * (1.0 - pull_share) - pull_step, 1.0);
}

void place_vertex(vec3 position)
{
    gl_Position = project(position);
    remoteness = (gl_Position.w - 2000.0) * haze_rate;
}

// Where a point lies in the sun's depth map.
vec3 seen_from_sun(vec3 position)
{
    return (to_depths * vec4(position, 1.0)).xyz * 0.5 + 0.5;
}
#else
#define varies in

in float remoteness;
out vec4 pixel;

// The renderer defines these colours from its palette, as 0xRRGGBB.
#define COLOR(hex) (vec3((ivec3(hex) >> ivec3(16, 8, 0)) & 255) / 255.0)
const vec3 shade_color = COLOR(SHADE);
const vec3 haze_color = COLOR(HAZE);

// Multisampling can shade the sea's far edge from just above the horizon, where depth is negative.
float clearness()
{
    float left = remoteness < -1.0 ? 0.0 : clamp(1.0 - remoteness, 0.0, 1.0);
    return left * left;
}

// A surface's final colour. Its alpha is the darkening that a body's shadow may still add.
vec4 finish(vec3 color, float sunlit, float shadow)
{
    float darkening = sunlit * shadow;
    return vec4(mix(haze_color, mix(color, shade_color, darkening), clearness()), sunlit - darkening);
}
#endif
