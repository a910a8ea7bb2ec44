#include <vantage/convert.h>

#include "camera/core/rotation.h"
#include "math/vector.h"

#include <cglm/struct/quat.h>

/* A forward vector with less than this across the ground points straight up or down. */
static const float vertical = 1e-4f;

static bool has_y_up(vt_axes axes)
{
    return axes != VT_Z_UP_LEFT_HANDED && axes != VT_LIBRARY_AXES;
}

static bool is_left_handed(vt_axes axes)
{
    return axes == VT_Y_UP_LEFT_HANDED || axes == VT_Z_UP_LEFT_HANDED;
}

float vt_axes_unit(vt_axes axes)
{
    return has_y_up(axes) ? VT_CM_PER_METRE : 1.0f;
}

vt_vec3 vt_direction_in(vt_axes axes, vt_vec3 direction)
{
    if (has_y_up(axes))
        return (vt_vec3){direction.x, is_left_handed(axes) ? direction.z : -direction.z,
                         direction.y};
    return is_left_handed(axes) ? (vt_vec3){direction.y, direction.x, direction.z} : direction;
}

/* Each left-handed conversion swaps two axes, so it is its own inverse. */
vt_vec3 vt_direction_out(vt_axes axes, vt_vec3 direction)
{
    if (has_y_up(axes) && !is_left_handed(axes))
        return (vt_vec3){direction.x, direction.z, -direction.y};
    return vt_direction_in(axes, direction);
}

vt_vec3 vt_point_in(vt_axes axes, vt_vec3 point)
{
    return v3_scale(vt_direction_in(axes, point), vt_axes_unit(axes));
}

vt_vec3 vt_point_out(vt_axes axes, vt_vec3 point)
{
    return v3_scale(vt_direction_out(axes, point), 1.0f / vt_axes_unit(axes));
}

static vt_bounds bounds_between(vt_vec3 corner, vt_vec3 opposite)
{
    return bounds_union((vt_bounds){corner, corner}, (vt_bounds){opposite, opposite});
}

vt_bounds vt_bounds_in(vt_axes axes, vt_bounds bounds)
{
    return bounds_between(vt_point_in(axes, bounds.min), vt_point_in(axes, bounds.max));
}

vt_bounds vt_bounds_out(vt_axes axes, vt_bounds bounds)
{
    return bounds_between(vt_point_out(axes, bounds.min), vt_point_out(axes, bounds.max));
}

float vt_heading_in(vt_axes axes, float rotation)
{
    return wrap_degrees(has_y_up(axes) && !is_left_handed(axes) ? -rotation : rotation);
}

float vt_heading_out(vt_axes axes, float heading)
{
    return vt_heading_in(axes, heading);
}

/* A yaw about Z, then a pitch about X and a roll about Y, with the axis converted from the
 * library's. A mirror image reverses the turn. */
vt_quat vt_rotation_of(vt_axes axes, const vt_view *view)
{
    vt_vec2 yaw = heading_direction(-0.5f * wrap_degrees(view->yaw));
    vt_vec2 pitch = heading_direction(0.5f * view->pitch);
    versors all = {{yaw.y * pitch.x, yaw.x * pitch.x, yaw.x * pitch.y, yaw.y * pitch.y}};
    if (view->roll != 0.0f)
        all = glms_quat_mul(all, glms_quat(glm_rad(view->roll), 0.0f, 1.0f, 0.0f));
    vt_vec3 axis = vt_direction_out(axes, (vt_vec3){all.raw[0], all.raw[1], all.raw[2]});
    axis = v3_scale(axis, is_left_handed(axes) ? -1.0f : 1.0f);
    return (vt_quat){axis.x, axis.y, axis.z, all.raw[3]};
}

vt_pose vt_view_out(vt_axes axes, const vt_view *view)
{
    vt_view usable = vt_view_is_valid(view) ? *view : vt_view_defaults();
    return (vt_pose){
        .position = vt_point_out(axes, usable.position),
        .rotation = vt_rotation_of(axes, &usable),
        .fov = usable.fov,
        .ortho_width = usable.ortho_width / vt_axes_unit(axes),
        .aspect = usable.aspect,
    };
}

/* Where a rotation takes one of the library's own axes. cglm normalises the quaternion. */
static vt_vec3 turned(vt_axes axes, vt_quat rotation, vt_vec3 axis)
{
    versors turn = {{rotation.x, rotation.y, rotation.z, rotation.w}};
    vec3s result = glms_quat_rotatev(turn, v3_to_glm(vt_direction_out(axes, axis)));
    return vt_direction_in(axes, v3_from_glm(result));
}

static void set_angles(vt_view *view, vt_vec3 forward, vt_vec3 right)
{
    view->pitch = pitch_of(forward);
    if (v2_length(v3_planar(forward)) < vertical) {
        view->yaw = wrap_degrees(heading_of(v3_planar(right)) - 90.0f);
        return;
    }
    view->yaw = heading_of(v3_planar(forward));
    vt_basis level = vt_view_basis(view);
    view->roll =
        wrap_degrees(glm_deg(atan2f(-v3_dot(right, level.up), v3_dot(right, level.right))));
}

static bool is_rotation(vt_quat q)
{
    return isnormal(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
}

vt_view vt_view_in(vt_axes axes, const vt_pose *pose)
{
    if (!pose || !is_rotation(pose->rotation))
        return vt_view_defaults();
    vt_view view = {
        .position = vt_point_in(axes, pose->position),
        .fov = pose->fov,
        .ortho_width = pose->ortho_width * vt_axes_unit(axes),
        .aspect = pose->aspect,
    };
    set_angles(&view, turned(axes, pose->rotation, (vt_vec3){0, 1, 0}),
               turned(axes, pose->rotation, (vt_vec3){1, 0, 0}));
    return vt_view_is_valid(&view) ? view : vt_view_defaults();
}
