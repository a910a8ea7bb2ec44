// Vertex colours as they are: the sky, bodies' shadows, and what is baked.

varies vec4 color;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 paint;

void main()
{
    color = paint;
    gl_Position = project(position);
}
#else
void main()
{
    pixel = color;
}
#endif
