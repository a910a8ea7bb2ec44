#include <vantage/view.h>

#include "camera/core/checks.h"
#include "camera/core/projector.h"
#include "math/vector.h"

/* cglm's plain glm_perspective and glm_ortho would change with its CGLM_FORCE_* macros. */
#include <cglm/clipspace/ortho_rh_no.h>
#include <cglm/clipspace/ortho_rh_zo.h>
#include <cglm/clipspace/persp_rh_no.h>
#include <cglm/clipspace/persp_rh_zo.h>
#include <string.h>

vt_view vt_view_defaults(void)
{
    return (vt_view){.fov = 60.0f};
}

vt_viewport vt_viewport_defaults(void)
{
    return (vt_viewport){.width = 1280.0f, .height = 720.0f};
}

static bool is_orthographic(const vt_view *view)
{
    return view->ortho_width > 0.0f;
}

bool vt_view_is_valid(const vt_view *view)
{
    return view && v3_is_finite(view->position) &&
           v3_is_finite((vt_vec3){view->yaw, view->pitch, view->roll}) &&
           v3_is_finite((vt_vec3){view->fov, view->ortho_width, view->aspect}) && vt_has_lens(view);
}

vt_basis vt_view_basis(const vt_view *view)
{
    vt_vec2 heading = heading_direction(view->yaw);
    float level = cosf(glm_rad(view->pitch));
    float rise = sinf(glm_rad(view->pitch));
    vt_basis basis = {
        .forward = v2_at_height(v2_scale(heading, level), rise),
        .right = {heading.y, -heading.x, 0.0f},
        .up = v2_at_height(v2_scale(heading, -rise), level),
    };
    if (view->roll == 0.0f)
        return basis;

    float kept = cosf(glm_rad(view->roll));
    float turned = sinf(glm_rad(view->roll));
    return (vt_basis){basis.forward, v3_add_scaled(v3_scale(basis.right, kept), basis.up, -turned),
                      v3_add_scaled(v3_scale(basis.up, kept), basis.right, turned)};
}

vt_viewport vt_view_frame(const vt_view *view, vt_viewport viewport)
{
    viewport.width = viewport.width >= 1.0f ? viewport.width : 1.0f;
    viewport.height = viewport.height >= 1.0f ? viewport.height : 1.0f;
    if (view->aspect <= 0.0f)
        return viewport;
    float width = fminf(viewport.width, viewport.height * view->aspect);
    float height = width / view->aspect;
    return (vt_viewport){viewport.x + (viewport.width - width) / 2.0f,
                         viewport.y + (viewport.height - height) / 2.0f, width, height};
}

/* Half the picture's width and height: in cm when orthographic, else per cm of depth. */
static vt_vec2 half_extent(const vt_view *view, vt_viewport viewport)
{
    vt_viewport frame = vt_view_frame(view, viewport);
    float aspect = frame.width / frame.height;
    if (is_orthographic(view))
        return (vt_vec2){view->ortho_width / 2.0f, view->ortho_width / 2.0f / aspect};
    float half_height = tanf(glm_rad(view->fov) / 2.0f);
    return (vt_vec2){half_height * aspect, half_height};
}

vt_ray vt_view_ray(const vt_view *view, vt_viewport viewport, vt_vec2 pixel)
{
    vt_viewport frame = vt_view_frame(view, viewport);
    vt_vec2 half = half_extent(view, viewport);
    vt_basis basis = vt_view_basis(view);
    float right = (2.0f * (pixel.x - frame.x) / frame.width - 1.0f) * half.x;
    float up = (1.0f - 2.0f * (pixel.y - frame.y) / frame.height) * half.y;
    vt_vec3 across = v3_add_scaled(v3_scale(basis.right, right), basis.up, up);
    if (is_orthographic(view))
        return (vt_ray){v3_add(view->position, across), basis.forward};
    return (vt_ray){view->position, v3_normalize(v3_add(basis.forward, across))};
}

void vt_projector_aim(vt_projector *projector, const vt_view *view, vt_viewport viewport)
{
    const vt_view *was = &projector->view;
    if (!projector->is_aimed || view->yaw != was->yaw || view->pitch != was->pitch ||
        view->roll != was->roll)
        projector->basis = vt_view_basis(view);
    if (!projector->is_aimed || view->fov != was->fov || view->ortho_width != was->ortho_width ||
        view->aspect != was->aspect || viewport.width != projector->viewport.width ||
        viewport.height != projector->viewport.height)
        projector->half = half_extent(view, viewport);
    projector->is_aimed = true;
    projector->view = *view;
    projector->viewport = viewport;
}

bool vt_projector_place(const vt_projector *projector, vt_vec3 point, vt_vec2 *percent)
{
    const vt_basis *basis = &projector->basis;
    vt_vec3 offset = v3_sub(point, projector->view.position);
    float depth = is_orthographic(&projector->view) ? 1.0f : v3_dot(offset, basis->forward);
    if (depth <= 0.0f)
        return false;
    vt_vec2 half = v2_scale(projector->half, depth);
    vt_vec2 projected = {50.0f + 50.0f * v3_dot(offset, basis->right) / half.x,
                         50.0f - 50.0f * v3_dot(offset, basis->up) / half.y};
    if (!v2_is_finite(projected))
        return false;
    *percent = projected;
    return true;
}

bool vt_view_project(const vt_view *view, vt_viewport viewport, vt_vec3 point, vt_vec2 *percent)
{
    vt_projector projector = {0};
    vt_projector_aim(&projector, view, viewport);
    return vt_projector_place(&projector, point, percent);
}

bool vt_view_project_pixel(const vt_view *view, vt_viewport viewport, vt_vec3 point, vt_vec2 *pixel)
{
    vt_vec2 percent;
    if (!vt_view_project(view, viewport, point, &percent))
        return false;
    vt_viewport frame = vt_view_frame(view, viewport);
    *pixel = (vt_vec2){frame.x + frame.width * percent.x / 100.0f,
                       frame.y + frame.height * percent.y / 100.0f};
    return true;
}

/* From the axes rather than a look-at, which has no answer straight down. */
vt_matrix vt_view_matrix(const vt_view *view)
{
    vt_basis basis = vt_view_basis(view);
    const vt_vec3 rows[] = {basis.right, basis.up, v3_scale(basis.forward, -1.0f)};
    vt_matrix matrix = {.m[15] = 1.0f};
    for (int row = 0; row < 3; row++) {
        matrix.m[row] = rows[row].x;
        matrix.m[4 + row] = rows[row].y;
        matrix.m[8 + row] = rows[row].z;
        matrix.m[12 + row] = -v3_dot(rows[row], view->position);
    }
    return matrix;
}

vt_matrix vt_view_projection_for(const vt_view *view, vt_viewport viewport,
                                 vt_clip_space clip_space, float near_depth, float far_depth)
{
    if (is_orthographic(view))
        near_depth = -far_depth;
    if (clip_space == VT_CLIP_REVERSED_Z)
        glm_swapf(&near_depth, &far_depth);
    bool from_zero = clip_space == VT_CLIP_ZERO_TO_ONE || clip_space == VT_CLIP_REVERSED_Z;
    vt_vec2 half = half_extent(view, viewport);
    mat4 projection;
    if (is_orthographic(view))
        (from_zero ? glm_ortho_rh_zo : glm_ortho_rh_no)(-half.x, half.x, -half.y, half.y,
                                                        near_depth, far_depth, projection);
    else
        (from_zero ? glm_perspective_rh_zo : glm_perspective_rh_no)(
            glm_rad(view->fov), half.x / half.y, near_depth, far_depth, projection);
    vt_matrix matrix;
    memcpy(matrix.m, projection, sizeof matrix.m);
    return matrix;
}

vt_matrix vt_view_projection(const vt_view *view, vt_viewport viewport, float near_depth,
                             float far_depth)
{
    return vt_view_projection_for(view, viewport, VT_CLIP_OPENGL, near_depth, far_depth);
}
