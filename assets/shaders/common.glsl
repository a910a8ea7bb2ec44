// Comes before every shader. Each file holds both stages; VERTEX is defined for the first.

#ifdef VERTEX
#define varies out
#else
#define varies in
out vec4 pixel;
#endif
