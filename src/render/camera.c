#include "render/camera.h"

#include "math/vector.h"

#include <cglm/mat4.h>
#include <string.h>

static vt_matrix multiply(vt_matrix left, vt_matrix right)
{
    mat4 factors[2];
    mat4 product;
    memcpy(factors[0], left.m, sizeof left.m);
    memcpy(factors[1], right.m, sizeof right.m);
    glm_mat4_mul(factors[0], factors[1], product);
    memcpy(left.m, product, sizeof left.m);
    return left;
}

render_camera camera_for(const vt_view *view, pixel_rect frame, float near_depth, float altitude)
{
    vt_view centred = *view;
    centred.position = (vt_vec3){0};
    centred.aspect = 0.0f;
    altitude = fabsf(altitude);
    bool orthographic = view->ortho_width > 0.0f;
    /* Orthographic depth is linear, so its range has to be modest. */
    float far_depth = orthographic ? 3e4f + 8.0f * (view->ortho_width + altitude) : 1e7f;
    vt_viewport viewport = {0, 0, (float)frame.width, (float)frame.height};
    vt_matrix projection = vt_view_projection(&centred, viewport, near_depth, far_depth);
    vt_vec2 half = {1.0f / projection.m[0], 1.0f / projection.m[5]};
    return (render_camera){
        .eye = view->position,
        .altitude = altitude,
        .basis = vt_view_basis(view),
        .matrix = multiply(projection, vt_view_matrix(&centred)),
        .orthographic = orthographic,
        .half_extent = half,
        .slant = orthographic ? (vt_vec2){1, 1} : (vt_vec2){hypotf(1, half.x), hypotf(1, half.y)},
        .pixel = 2.0f * half.y / (float)frame.height,
        .coarseness = 1.0f,
        /* A high eye or a narrow view stands far back from its subject, which should stay clear. */
        .haze = orthographic ? 0.0f : fminf(half.y / 0.35f, 1.0f) / (90000.0f + 12.0f * altitude),
    };
}

render_camera camera_at_infinity(render_camera near)
{
    near.eye = (vt_vec3){0};
    near.haze = 0.0f;
    for (size_t column = 0; column < 16; column += 4)
        near.matrix.m[column + 2] = near.matrix.m[column + 3] * 0.999998f;
    return near;
}

render_camera camera_upside_down(render_camera upright)
{
    for (size_t column = 0; column < 16; column += 4)
        upright.matrix.m[column + 1] *= -1.0f;
    return upright;
}

static float spread_at(const render_camera *camera, vt_vec3 offset)
{
    return camera->orthographic ? 1.0f : v3_dot(offset, camera->basis.forward);
}

bool camera_sees(const render_camera *camera, vt_vec3 center, float radius)
{
    vt_vec3 offset = v3_sub(center, camera->eye);
    vt_vec2 limit = v2_add_scaled(v2_scale(camera->half_extent, spread_at(camera, offset)),
                                  camera->slant, radius);
    return fabsf(v3_dot(offset, camera->basis.right)) <= limit.x &&
           fabsf(v3_dot(offset, camera->basis.up)) <= limit.y;
}

bool camera_sees_box(const render_camera *camera, vt_bounds bounds)
{
    vt_vec3 middle = bounds_center(bounds);
    return camera_sees(camera, middle, v3_distance(middle, bounds.max));
}

bool camera_faces(const render_camera *camera, vt_vec3 point, vt_vec3 normal)
{
    vt_vec3 line_of_sight =
        camera->orthographic ? camera->basis.forward : v3_sub(point, camera->eye);
    return v3_dot(line_of_sight, normal) < 0.0f;
}

float camera_pixel_at(const render_camera *camera, vt_vec3 point)
{
    return camera->pixel * fmaxf(spread_at(camera, v3_sub(point, camera->eye)), 1.0f);
}

float camera_drawn_pixel_at(const render_camera *camera, vt_vec3 point)
{
    return camera->coarseness * camera_pixel_at(camera, point);
}

static void set_vector(GLuint program, const char *name, vt_vec3 value)
{
    glUniform3f(glGetUniformLocation(program, name), value.x, value.y, value.z);
}

void camera_use(const render_camera *camera, GLuint program)
{
    float pull = camera->pull * camera->pixel * camera->coarseness;
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "lens"), 1, GL_FALSE, camera->matrix.m);
    set_vector(program, "eye", camera->eye);
    set_vector(program, "pull_step",
               v3_scale(camera->basis.forward, camera->orthographic ? pull : 0.0f));
    glUniform1f(glGetUniformLocation(program, "pull_share"), camera->orthographic ? 0.0f : pull);
    glUniform1f(glGetUniformLocation(program, "haze_rate"), camera->haze);
}
