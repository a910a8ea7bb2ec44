/* What a camera gives back, and the maths to draw and pick with it. */
#ifndef VANTAGE_VIEW_H
#define VANTAGE_VIEW_H

#include <vantage/types.h>

VT_BEGIN_DECLS

typedef struct vt_view {
    vt_vec3 position;  /* the eye, cm */
    float yaw, pitch;  /* degrees */
    float roll;        /* degrees; positive lowers the view's right side */
    float fov;         /* vertical, degrees; unused while orthographic */
    float ortho_width; /* cm across the picture; 0 in perspective */
    float aspect;      /* width over height, kept with bars; 0 takes the viewport's */
} vt_view;

/* The side of the picture that a camera's `fov` setting spans, whatever the picture's shape. */
typedef enum vt_fov_axis {
    VT_FOV_VERTICAL,
    VT_FOV_HORIZONTAL
} vt_fov_axis;

/* A player's rectangle of the window, in the pointer's pixels, Y down. */
typedef struct vt_viewport {
    float x, y, width, height;
} vt_viewport;

/* A view's axes in the world, each of unit length. */
typedef struct vt_basis {
    vt_vec3 forward, right, up;
} vt_basis;

typedef struct vt_ray {
    vt_vec3 origin;    /* cm */
    vt_vec3 direction; /* unit length */
} vt_ray;

/* Column-major, as OpenGL and cglm store them. */
typedef struct vt_matrix {
    float m[16];
} vt_matrix;

/* The depth convention of a projection. In each, X points right and Y up. */
typedef enum vt_clip_space {
    VT_CLIP_OPENGL,      /* depth -1 at the near plane and 1 at the far one */
    VT_CLIP_ZERO_TO_ONE, /* 0 near and 1 far: Direct3D, Metal, Vulkan and WebGPU */
    VT_CLIP_REVERSED_Z   /* 1 near and 0 far */
} vt_clip_space;

/* At the origin, level, looking north, with a 60 degree lens. */
VT_API vt_view vt_view_defaults(void);

/* 1280 by 720 at the window's corner. */
VT_API vt_viewport vt_viewport_defaults(void);

/* Whether every field is finite and the lens can make a picture. The functions below need that
 * of their view, and take a viewport under one pixel across as one pixel. */
VT_API bool vt_view_is_valid(const vt_view *view);

VT_API vt_basis vt_view_basis(const vt_view *view);

/* The part of the viewport that the picture fills: all of it unless the view fixes its aspect. */
VT_API vt_viewport vt_view_frame(const vt_view *view, vt_viewport viewport);

/* The ray through a window position, in pixels. An orthographic ray starts on the eye's plane. */
VT_API vt_ray vt_view_ray(const vt_view *view, vt_viewport viewport, vt_vec2 pixel);

/* Where the picture shows a point, in percent: 0 0 is its top left and 100 100 its bottom right.
 * Returns false, and leaves `percent` alone, for a point at or behind a perspective eye. */
VT_API bool vt_view_project(const vt_view *view, vt_viewport viewport, vt_vec3 point,
                            vt_vec2 *percent);

/* The same, as a window position in pixels. */
VT_API bool vt_view_project_pixel(const vt_view *view, vt_viewport viewport, vt_vec3 point,
                                  vt_vec2 *pixel);

/* World to eye space: X right, Y up, looking along -Z. */
VT_API vt_matrix vt_view_matrix(const vt_view *view);

/* Eye space to OpenGL's clip space, between two depths in cm with 0 < near_depth < far_depth.
 * An orthographic view reaches `far_depth` behind its eye too, so it never clips the ground. */
VT_API vt_matrix vt_view_projection(const vt_view *view, vt_viewport viewport, float near_depth,
                                    float far_depth);

/* The same for any clip space. A value outside the enum is taken as OpenGL's. */
VT_API vt_matrix vt_view_projection_for(const vt_view *view, vt_viewport viewport,
                                        vt_clip_space clip_space, float near_depth,
                                        float far_depth);

VT_END_DECLS
#endif
