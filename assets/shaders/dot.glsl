// White discs with a smooth rim. Each is a square whose red and green run from 0 to 1 across it.

varies vec2 from_middle; // in radii

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 paint;

void main()
{
    from_middle = (2.0 * paint.rg - 1.0) * 1.3; // as markings.c sizes the square
    place_vertex(position);
}
#else
void main()
{
    float away = length(from_middle);
    float coverage = clamp((1.0 - away) / (fwidth(away) + 0.001) + 0.5, 0.0, 1.0);
    pixel = vec4(mix(haze_color, vec3(1.0), clearness()), coverage);
}
#endif
