/* OpenGL's declarations, and all that differs between 3.3 on a desktop and ES 3.0, which a browser
 * offers as WebGL 2. */
#ifndef VANTAGE_RENDER_GL_H
#define VANTAGE_RENDER_GL_H

#ifdef __EMSCRIPTEN__

#include <GLES3/gl3.h>

#define GPU_IS_ES 1
#define GPU_API_NAME "WebGL 2"
#define GPU_SHADER_PREAMBLE                                                                        \
    "#version 300 es\n"                                                                            \
    "precision highp float;\n"                                                                     \
    "precision highp int;\n"                                                                       \
    "precision highp sampler2D;\n"                                                                 \
    "precision highp sampler2DShadow;\n"

#define GL_BGRA 0x80E1 /* which ES lacks: gpu_texture gives RGBA in its place */

#else

#include <epoxy/gl.h>

#define GPU_IS_ES 0
#define GPU_API_NAME "OpenGL 3.3"
#define GPU_SHADER_PREAMBLE "#version 330 core\n"

#endif

#endif
