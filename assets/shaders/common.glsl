// Comes before every shader. Each file holds both stages; VERTEX is defined for the first.

#ifdef VERTEX
#define varies out

uniform mat4 lens; // from the eye to clip space
uniform vec3 eye;
uniform vec3 pull_step;   // towards the eye: a step when orthographic,
uniform float pull_share; // and a share of the distance in perspective
uniform mat4 to_depths;

vec4 project(vec3 position)
{
    return lens * vec4((position - eye) * (1.0 - pull_share) - pull_step, 1.0);
}

// Where a point lies in the sun's depth map.
vec3 seen_from_sun(vec3 position)
{
    return (to_depths * vec4(position, 1.0)).xyz * 0.5 + 0.5;
}
#else
#define varies in

out vec4 pixel;
uniform vec3 shade_color;
uniform vec3 haze_color;
uniform float haze_depth;

// A surface's final colour. Its alpha is the darkening that a body's shadow may still add.
vec4 finish(vec3 color, float sunlit, float shadow)
{
    float nearness = gl_FragCoord.w * haze_depth;
    float haze = 1.0 / (1.0 + nearness * nearness);
    float darkening = sunlit * shadow;
    color = mix(mix(color, shade_color, darkening), haze_color, haze);
    return vec4(color, (sunlit - darkening) * (1.0 + darkening) * (1.0 - haze));
}
#endif
