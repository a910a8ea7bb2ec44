/* A blend along an arc. It mixes the subject's distance and their place in the picture, and puts
 * the eye wherever gives those. So the subject is never nearer than at the nearer end, and stays in
 * the picture if both ends show them. */
#include "camera/director/picture.h"

#include "math/vector.h"

static const float clearance = 100.0f; /* cm kept from a subject that the blend is leaving */

enum {
    DEPTH_ROUNDS = 32 /* each leaves at most 3/4 of the error */
};

/* Half the picture's width and height for each cm of depth, at a point this far from the eye.
 * `cosine` is of its angle from the view's axis, and matters only to an orthographic width. */
static vt_vec2 lens_slope(const vt_picture *picture, vt_viewport viewport, float distance,
                          float cosine)
{
    float depth = fmaxf(distance * fmaxf(cosine, 0.5f), 1.0f);
    float aspect = vt_view_aspect(&picture->view, viewport);
    float slope = tanf(glm_rad(0.5f * vt_picture_spread(picture))) +
                  0.5f * picture->view.ortho_width / aspect / depth;
    slope = glm_clamp(slope, 1e-6f, 1e6f);
    return (vt_vec2){slope * glm_clamp(aspect, 1e-3f, 1e3f), slope};
}

/* The direction of a point as right, up and forward, scaled so that the picture's edges are at 45
 * degrees with any lens. Every mix of two such directions within the edges is within them too. */
static vt_vec3 direction_in(const vt_picture *picture, vt_viewport viewport, vt_vec3 point)
{
    vt_basis basis = vt_view_basis(&picture->view);
    vt_vec3 offset = v3_sub(point, picture->view.position);
    vt_vec3 sight = v3_normalize(offset);
    vt_vec2 slope = lens_slope(picture, viewport, v3_length(offset), v3_dot(sight, basis.forward));
    return v3_normalize((vt_vec3){v3_dot(sight, basis.right) / slope.x,
                                  v3_dot(sight, basis.up) / slope.y, v3_dot(sight, basis.forward)});
}

/* The inverse of direction_in: the unit line of sight to a point at a known distance. */
static vt_vec3 sight_for(const vt_picture *picture, vt_viewport viewport, vt_vec3 direction,
                         float distance)
{
    vt_vec3 local = {0, 0, 1};
    for (int round = picture->view.ortho_width > 0.0f ? DEPTH_ROUNDS : 1; round > 0; round--) {
        vt_vec2 slope = lens_slope(picture, viewport, distance, local.z);
        local = v3_normalize((vt_vec3){direction.x * slope.x, direction.y * slope.y, direction.z});
    }
    vt_basis basis = vt_view_basis(&picture->view);
    vt_vec3 across = v3_add_scaled(v3_scale(basis.right, local.x), basis.up, local.y);
    return v3_add_scaled(across, basis.forward, local.z);
}

/* Keeps the eye out of a ball whose top is `clearance` above the departing subject. Its centre is
 * as far below them, so that an eye heading straight for them rises rather than jumps aside. */
static vt_vec3 over_departing_subject(vt_vec3 eye, const vt_picture *from, const vt_picture *to,
                                      vt_vec3 new_subject)
{
    vt_vec3 centre = v3_sub(from->subject, (vt_vec3){0, 0, clearance});
    float radius = fminf(2.0f * clearance, fminf(v3_distance(from->view.position, centre),
                                                 v3_distance(to->view.position, centre)));
    radius *= ramp(v3_distance(from->subject, new_subject), clearance, 3.0f * clearance);
    vt_vec3 outward = v3_sub(eye, centre);
    return v3_length(outward) < radius ? v3_add_scaled(centre, v3_normalize(outward), radius) : eye;
}

vt_vec3 vt_arc_eye(const vt_picture *from, const vt_picture *to, const vt_picture *mixed,
                   float share, vt_viewport viewport)
{
    vt_vec3 subject = mixed->subject;
    vt_vec3 start = direction_in(from, viewport, subject);
    vt_vec3 end = direction_in(to, viewport, subject);
    vt_vec3 direction = v3_lerp(start, end, share);
    /* A subject who starts or ends behind the eye passes beneath it. The picture's opposite corners
     * have a dot product of -1/3, so one who is in both pictures is unaffected. */
    direction.y -= 4.0f * share * (1.0f - share) * ramp(-v3_dot(start, end), 1.0f / 3.0f, 1.0f);

    float distance = glm_lerp(v3_distance(from->view.position, subject),
                              v3_distance(to->view.position, subject), share);
    vt_vec3 eye =
        v3_add_scaled(subject, sight_for(mixed, viewport, direction, distance), -distance);
    return from->has_subject ? over_departing_subject(eye, from, to, subject) : eye;
}
