// The interface: rounded boxes, shaded by the distance to their edge, and glyphs. With FILL,
// whatever is drawn is wholly covered.

// None is flat: llvmpipe would then draw each rectangle as two triangles, which is slower.
varies vec2 local;
varies vec4 box; // half width, half height, radius, border; a glyph's sizes are negative
varies vec4 color;

#ifdef VERTEX
layout(location = 0) in vec4 corner; // on the screen, then in the shape's own coordinates
layout(location = 1) in vec4 corner_box;
layout(location = 2) in vec4 corner_color;
uniform vec4 to_clip; // a factor, then an offset

void main()
{
    local = corner.zw;
    box = corner_box;
    color = corner_color;
    gl_Position = vec4(corner.xy * to_clip.xy + to_clip.zw, 0.0, 1.0);
}
#elif defined(FILL)
void main()
{
    pixel = color;
}
#else
uniform sampler2D glyphs;

float box_coverage()
{
    vec2 beyond = abs(local) - box.xy + box.z;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - box.z;
    float hole = box.w > 0.0 ? clamp(0.5 - outside - box.w, 0.0, 1.0) : 0.0;
    return clamp(0.5 - outside, 0.0, 1.0) - hole;
}

void main()
{
    float coverage = box.x < 0.0 ? texelFetch(glyphs, ivec2(local), 0).r : box_coverage();
    pixel = vec4(color.rgb, color.a * coverage);
}
#endif
