// Smooths an edge of the finished picture. The edge is drawn again as a line, and each of its pixels
// takes in its neighbour by the share of the pixel that lies across the true edge.

flat varies vec3 line; // dotted with a pixel's (x, y, 1), its distance along the line's minor axis

uniform vec2 frame; // the viewport's size

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 other;

void main()
{
    // In homogeneous coordinates, which hold for an end behind the eye too.
    place_vertex(position);
    vec3 clip = cross(gl_Position.xyw, project(other).xyw - gl_Position.xyw);
    vec2 slope = 2.0 * clip.xy / frame;
    line = vec3(slope, clip.z - clip.x - clip.y);
    line /= max(max(abs(slope.x), abs(slope.y)), 1e-20);
}
#else
uniform sampler2D picture;

void main()
{
    float away = dot(line, vec3(gl_FragCoord.xy, 1.0));
    vec2 axis = abs(line.x) > abs(line.y) ? vec2(line.x, 0.0) : vec2(0.0, line.y);
    vec4 own = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    vec2 across = clamp(gl_FragCoord.xy - sign(away) * axis, vec2(0.0), frame - 0.5);
    vec4 change = texelFetch(picture, ivec2(across), 0) - own;

    // An edge with one colour on both sides must not undo a neighbouring edge's work.
    if (dot(change.rgb, change.rgb) < 0.0006)
        discard;
    pixel = own + change * max(0.5 - abs(away), 0.0);
}
#endif
