/* Places points on a view's picture. It keeps the view's trigonometry from one use to the next. */
#ifndef VANTAGE_CORE_PROJECTOR_H
#define VANTAGE_CORE_PROJECTOR_H

#include <vantage/view.h>

/* Plain data. Zero it, and then aim it. */
typedef struct vt_projector {
    bool is_aimed;
    vt_view view;
    vt_viewport viewport;
    vt_basis basis;
    vt_vec2 half; /* of the picture's width and height: cm if orthographic, else per cm of depth */
} vt_projector;

/* Works out only what differs from the last view. */
void vt_projector_aim(vt_projector *projector, const vt_view *view, vt_viewport viewport);

/* As vt_view_project. */
bool vt_projector_place(const vt_projector *projector, vt_vec3 point, vt_vec2 *percent);

#endif
