/* One camera's view, or a mix of several, as the director blends it. */
#ifndef VANTAGE_DIRECTOR_PICTURE_H
#define VANTAGE_DIRECTOR_PICTURE_H

#include <vantage/view.h>

typedef struct vt_picture {
    vt_view view;
    bool mixed_lens; /* it is `ortho_width` wide at the eye and widens by `fov` beyond */
    bool has_subject;
    vt_vec3 subject;
} vt_picture;

/* The angle at which the picture widens with depth: none for a purely orthographic view. */
static inline float vt_picture_spread(const vt_picture *picture)
{
    return picture->view.ortho_width > 0.0f && !picture->mixed_lens ? 0.0f : picture->view.fov;
}

static inline float vt_view_aspect(const vt_view *view, vt_viewport viewport)
{
    vt_viewport frame = vt_view_frame(view, viewport);
    return frame.width / frame.height;
}

/* The eye of an arc that is `share` of the way between two pictures. `mixed` has the angles and the
 * lens for that share, and the subject to swing round. */
vt_vec3 vt_arc_eye(const vt_picture *from, const vt_picture *to, const vt_picture *mixed,
                   float share, vt_viewport viewport);

#endif
