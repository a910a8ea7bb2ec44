// Smooths an edge of the finished picture. The edge is drawn again as a line, and each of its pixels
// takes in its neighbour by the share of the pixel that lies across the true edge.

flat varies vec3 line; // dotted with a pixel's (x, y, 1), its distance along the line's minor axis

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 other;
uniform vec4 frame; // the viewport

void main()
{
    // In homogeneous coordinates, which hold for an end behind the eye too.
    place_vertex(position);
    vec3 clip = cross(gl_Position.xyw, project(other).xyw - gl_Position.xyw);
    vec2 slope = 2.0 * clip.xy / frame.zw;
    line = vec3(slope, clip.z - clip.x - clip.y - dot(slope, frame.xy));
    line /= max(max(abs(slope.x), abs(slope.y)), 1e-20);
}
#else
uniform sampler2D picture;

void main()
{
    float away = dot(line, vec3(gl_FragCoord.xy, 1.0));
    vec2 axis = abs(line.x) > abs(line.y) ? vec2(line.x, 0.0) : vec2(0.0, line.y);
    vec2 towards = -sign(away) * axis * max(0.5 - abs(away), 0.0);
    vec4 mixed = texture(picture, (gl_FragCoord.xy + towards) / vec2(textureSize(picture, 0)));

    // An edge with one colour on both sides must not undo a neighbouring edge's work.
    vec3 change = abs(mixed.rgb - texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb);
    if (change.r + change.g + change.b < 0.02)
        discard;
    pixel = mixed;
}
#endif
