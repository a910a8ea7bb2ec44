// Stretches a picture over a rectangle, drawn as a fan of four corners with no vertex data.
//
// Mesa's llvmpipe has a path for rectangles that is several times faster than glBlitFramebuffer.
// It needs a shader that is only a lookup, and is fastest if that never passes the picture's border.

varies vec2 in_picture;

#ifdef VERTEX
uniform vec4 corners; // two opposite ones in clip space; the picture's origin goes to the first
uniform vec2 border;  // the share of the picture that is left out at each side

void main()
{
    vec2 share = vec2(gl_VertexID == 1 || gl_VertexID == 2, gl_VertexID >= 2);
    in_picture = mix(border, 1.0 - border, share);
    gl_Position = vec4(mix(corners.xy, corners.zw, share), 0.0, 1.0);
}
#else
uniform sampler2D picture;

void main()
{
    pixel = texture(picture, in_picture);
}
#endif
