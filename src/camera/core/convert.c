#include <vantage/convert.h>

#include "math/vector.h"

#include <cglm/struct/quat.h>

/* A forward vector with less than this across the ground points straight up or down. */
static const float vertical = 1e-4f;

/* The engine's Z for a step north. */
static float north_of(vt_axes axes)
{
    return axes == VT_Y_UP_LEFT_HANDED ? 1.0f : -1.0f;
}

vt_vec3 vt_direction_in(vt_axes axes, vt_vec3 direction)
{
    return (vt_vec3){direction.x, direction.z * north_of(axes), direction.y};
}

vt_vec3 vt_direction_out(vt_axes axes, vt_vec3 direction)
{
    return (vt_vec3){direction.x, direction.z, direction.y * north_of(axes)};
}

vt_vec3 vt_point_in(vt_axes axes, vt_vec3 point)
{
    return v3_scale(vt_direction_in(axes, point), VT_CM_PER_METRE);
}

vt_vec3 vt_point_out(vt_axes axes, vt_vec3 point)
{
    return v3_scale(vt_direction_out(axes, point), 1.0f / VT_CM_PER_METRE);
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
    return wrap_degrees(rotation * north_of(axes));
}

float vt_heading_out(vt_axes axes, float heading)
{
    return vt_heading_in(axes, heading);
}

/* The left-handed engine is the right-handed one's mirror image in Z, which reverses the turns
 * about X and Y and keeps the one about Z. */
static vt_quat rotation_of(vt_axes axes, const vt_view *view)
{
    versors yaw = glms_quat(glm_rad(vt_heading_out(axes, view->yaw)), 0.0f, 1.0f, 0.0f);
    versors pitch = glms_quat(glm_rad(-view->pitch * north_of(axes)), 1.0f, 0.0f, 0.0f);
    versors roll = glms_quat(glm_rad(-view->roll), 0.0f, 0.0f, 1.0f);
    versors all = glms_quat_mul(glms_quat_mul(yaw, pitch), roll);
    return (vt_quat){all.raw[0], all.raw[1], all.raw[2], all.raw[3]};
}

vt_pose vt_view_out(vt_axes axes, const vt_view *view)
{
    vt_view usable = vt_view_is_valid(view) ? *view : vt_view_defaults();
    return (vt_pose){
        .position = vt_point_out(axes, usable.position),
        .rotation = rotation_of(axes, &usable),
        .fov = usable.fov,
        .ortho_width = usable.ortho_width / VT_CM_PER_METRE,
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
        .ortho_width = pose->ortho_width * VT_CM_PER_METRE,
        .aspect = pose->aspect,
    };
    set_angles(&view, turned(axes, pose->rotation, (vt_vec3){0, 1, 0}),
               turned(axes, pose->rotation, (vt_vec3){1, 0, 0}));
    return vt_view_is_valid(&view) ? view : vt_view_defaults();
}
