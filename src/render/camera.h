/* A view made ready for drawing: what it sees, how large, and the uniforms that shaders need. */
#ifndef VANTAGE_RENDER_CAMERA_H
#define VANTAGE_RENDER_CAMERA_H

#include "render/gpu.h"

#include <vantage/view.h>

typedef struct render_camera {
    vt_vec3 eye;
    float altitude; /* cm between the eye and the ground */
    vt_basis basis;
    vt_matrix matrix; /* from the eye, not the origin, so that far places do not tremble */
    bool orthographic;
    vt_vec2 half_extent; /* of the picture: cm when orthographic, else per cm of depth */
    vt_vec2 slant;       /* how much a sphere's radius counts against each pair of sides */
    float pixel;         /* one pixel, in the same unit as half_extent */
    float coarseness;    /* how many of those pixels go to one that is drawn */
    float haze;          /* per cm of depth; at 1 nothing else shows */
    float pull; /* drawn pixels by which shapes come nearer in depth alone, to lie on top of a
                   surface */
    /* Speed counts for more than a picture that matches a reference: the finest patterns are left
     * out, and the order of drawing may change which of two faces in one plane shows. */
    bool hurried;
} render_camera;

/* `altitude` is the eye's height above the ground, cm. */
render_camera camera_for(const vt_view *view, pixel_rect frame, float near_depth, float altitude);

/* For shapes round the origin that stand for directions, behind everything else. */
render_camera camera_at_infinity(render_camera near);

/* Draws the top row first, which reverses the winding of every face. */
render_camera camera_upside_down(render_camera upright);

/* Whether any of a sphere may be in the picture. */
bool camera_sees(const render_camera *camera, vt_vec3 center, float radius);

/* The same for the sphere round a box. */
bool camera_sees_box(const render_camera *camera, vt_bounds bounds);

/* Whether it sees the front of a plane through `point`. */
bool camera_faces(const render_camera *camera, vt_vec3 point, vt_vec3 normal);

/* The cm that one pixel covers at a point. */
float camera_pixel_at(const render_camera *camera, vt_vec3 point);

/* The same for a pixel of the picture as it is drawn, before it is enlarged. */
float camera_drawn_pixel_at(const render_camera *camera, vt_vec3 point);

/* Makes a program current, and gives it this camera and the palette's colours. */
void camera_use(const render_camera *camera, GLuint program);

#endif
