/* Small wrappers over OpenGL's objects: programs, textures, vertex layouts and framebuffers. Only
 * calls that OpenGL ES 3.0 has too are used, here and in the rest of the renderer. */
#ifndef VANTAGE_RENDER_GPU_H
#define VANTAGE_RENDER_GPU_H

#include "render/gl.h"

#include <vantage/view.h>

#include <stdbool.h>
#include <stddef.h>

/* Each sampler in the shaders has its own unit. */
typedef enum texture_unit {
    UNIT_GLYPHS,
    UNIT_GROUND_PLAN,
    UNIT_SUN_DEPTHS,
    UNIT_PICTURE,
    UNIT_COUNT
} texture_unit;

/* Drawable pixels, from the bottom left corner as OpenGL counts them. */
typedef struct pixel_rect {
    int x, y, width, height;
} pixel_rect;

/* Builds the embedded NAME.glsl, which holds both stages, after common.glsl and `defines`.
 * Returns 0 on failure. */
GLuint gpu_program(const char *name, const char *defines, vt_error *error);

/* An empty texture in GL_R8, GL_RGBA8, GL_BGRA or GL_DEPTH_COMPONENT16, filtered and clamped. It is
 * left bound to its unit. A depth texture is read by comparing. */
GLuint gpu_texture(texture_unit unit, GLenum format, int width, int height);

void gpu_bind(texture_unit unit, GLuint texture);

/* Floats are read as they are and bytes as 0 to 1. */
typedef struct vertex_field {
    GLint size;
    GLenum type;
    size_t offset;
} vertex_field;

/* Describes the bound array buffer to the bound vertex array, from attribute 0 on. */
void gpu_layout(const vertex_field *fields, size_t count, size_t stride);

/* Something to draw into. Zeroed, it is the window. */
typedef struct gpu_target {
    GLuint framebuffer;
    GLuint texture;          /* if it can be sampled */
    GLuint renderbuffers[2]; /* colour otherwise, and depth with stencil */
    int width, height;
} gpu_target;

typedef struct gpu_target_kind {
    texture_unit unit;
    GLenum format;   /* as for gpu_texture */
    int samples;     /* above 0, it has no texture */
    bool with_depth; /* and stencil */
} gpu_target_kind;

/* Keeps a target that already has that size. Leaves it bound. */
bool gpu_target_make(gpu_target *target, gpu_target_kind kind, int width, int height,
                     vt_error *error);

/* Draws to all of it from now on. */
void gpu_target_use(const gpu_target *target);

/* The pixels under a rectangle in window pixels, Y down. Edges are rounded, not sizes, so that
 * neighbours neither overlap nor leave a gap. */
pixel_rect gpu_target_pixels(const gpu_target *target, vt_viewport area, float scale);

/* Copies a rectangle to a place of its size in another target, which is left bound. A negative
 * height turns it upside down. */
void gpu_target_copy(const gpu_target *to, pixel_rect place, const gpu_target *from,
                     pixel_rect rect);

void gpu_target_free(gpu_target *target);

#endif
