/* Conversions for engines with other axes and units, for use with one camera alone: the pipeline
 * converts by itself. Bring subjects and sweep results in, and take views and sweep requests out:
 *
 *     vt_pose follow(vt_chase *camera, vt_vec3 car_position, float dt)
 *     {
 *         vt_chase_input input = vt_chase_input_defaults();
 *         input.subject.position = vt_point_in(VT_Y_UP_RIGHT_HANDED, car_position);
 *         vt_chase_update(camera, &input, NULL, dt);
 *         vt_view view = vt_chase_view(camera);
 *         return vt_view_out(VT_Y_UP_RIGHT_HANDED, &view);
 *     }
 *
 * Points, directions and headings are plain arithmetic: what is not finite stays so, for the camera
 * that receives it to refuse. */
#ifndef VANTAGE_CONVERT_H
#define VANTAGE_CONVERT_H

#include <vantage/view.h>

VT_BEGIN_DECLS

#define VT_CM_PER_METRE 100.0f

/* In each, a camera that is not rotated is level and looks north. */
typedef enum vt_axes {
    VT_Y_UP_RIGHT_HANDED, /* metres; X is east and north is -Z, as in glTF and Godot */
    VT_Y_UP_LEFT_HANDED,  /* metres; X is east and north is +Z, as in Unity */
    VT_Z_UP_LEFT_HANDED,  /* centimetres; X is north and Y is east, as in Unreal */
    VT_LIBRARY_AXES       /* centimetres; X is east, Y is north and Z is up, as in types.h */
} vt_axes;

typedef struct vt_quat {
    float x, y, z, w;
} vt_quat;

/* A view in the engine's terms. */
typedef struct vt_pose {
    vt_vec3 position;  /* in the engine's unit */
    vt_quat rotation;  /* from the camera's own axes to the world's */
    float fov;         /* vertical, degrees; unused while orthographic */
    float ortho_width; /* that unit across the picture; 0 in perspective */
    float aspect;      /* as in vt_view */
} vt_pose;

/* Centimetres in the unit that goes with the axes. */
VT_API float vt_axes_unit(vt_axes axes);

/* Positions, offsets and velocities: the axes' unit in the engine, centimetres here. */
VT_API vt_vec3 vt_point_in(vt_axes axes, vt_vec3 point);
VT_API vt_vec3 vt_point_out(vt_axes axes, vt_vec3 point);

/* Normals and other directions keep their length. */
VT_API vt_vec3 vt_direction_in(vt_axes axes, vt_vec3 direction);
VT_API vt_vec3 vt_direction_out(vt_axes axes, vt_vec3 direction);

/* A box, with its corners put back in order. */
VT_API vt_bounds vt_bounds_in(vt_axes axes, vt_bounds bounds);
VT_API vt_bounds vt_bounds_out(vt_axes axes, vt_bounds bounds);

/* The engine's rotation about its up axis against a compass heading, both in degrees within (-180,
 * 180]. */
VT_API float vt_heading_in(vt_axes axes, float rotation);
VT_API float vt_heading_out(vt_axes axes, float heading);

/* A view that is NULL or not valid gives the default view's pose. */
VT_API vt_pose vt_view_out(vt_axes axes, const vt_view *view);

/* The rotation need not have unit length. Looking straight up or down, all of the turn counts as
 * yaw. A pose that is NULL or makes no valid view gives the default view. */
VT_API vt_view vt_view_in(vt_axes axes, const vt_pose *pose);

VT_END_DECLS
#endif
