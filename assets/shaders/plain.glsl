// Vertex colours, with haze alone: the sky, the open sea, bodies' shadows, and what is baked.

varies vec4 color;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 paint;

void main()
{
    color = paint;
    place_vertex(position);
}
#else
void main()
{
    pixel = vec4(mix(haze_color, color.rgb, clearness()), 0.0);
}
#endif
