#include "render/lens.h"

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

lens lens_for(const vt_view *view, pixel_rect frame, float altitude)
{
    vt_view centred = *view;
    centred.position = (vt_vec3){0};
    centred.aspect = 0.0f;
    altitude = fabsf(altitude);
    bool orthographic = view->ortho_width > 0.0f;
    /* Near enough that a wall the camera's probe touches is not cut open, and far enough, from high
     * up, to keep depth precise. Orthographic depth is linear, so its range has to be modest. */
    float near_depth = glm_clamp(0.01f * altitude, 6.0f, 1000.0f);
    float far_depth = orthographic ? 3e4f + 8.0f * (view->ortho_width + altitude) : 1e7f;
    vt_viewport viewport = {0, 0, (float)frame.width, (float)frame.height};
    vt_matrix projection = vt_view_projection(&centred, viewport, near_depth, far_depth);
    vt_vec2 half = {1.0f / projection.m[0], 1.0f / projection.m[5]};
    return (lens){
        .eye = view->position,
        .altitude = altitude,
        .basis = vt_view_basis(view),
        .matrix = multiply(projection, vt_view_matrix(&centred)),
        .orthographic = orthographic,
        .half_extent = half,
        .slant = orthographic ? (vt_vec2){1, 1} : (vt_vec2){hypotf(1, half.x), hypotf(1, half.y)},
        .pixel = 2.0f * half.y / (float)frame.height,
        /* A high eye or a narrow view stands far back from its subject, which should stay clear. */
        .haze = orthographic ? 0.0f : fminf(half.y / 0.35f, 1.0f) / (90000.0f + 12.0f * altitude),
    };
}

lens lens_at_infinity(lens near)
{
    near.eye = (vt_vec3){0};
    near.haze = 0.0f;
    for (size_t column = 0; column < 16; column += 4)
        near.matrix.m[column + 2] = near.matrix.m[column + 3] * 0.999998f;
    return near;
}

lens lens_upside_down(lens upright)
{
    for (size_t column = 0; column < 16; column += 4)
        upright.matrix.m[column + 1] *= -1.0f;
    return upright;
}

static float spread_at(const lens *optics, vt_vec3 offset)
{
    return optics->orthographic ? 1.0f : v3_dot(offset, optics->basis.forward);
}

bool lens_sees(const lens *optics, vt_vec3 center, float radius)
{
    vt_vec3 offset = v3_sub(center, optics->eye);
    vt_vec2 limit = v2_add_scaled(v2_scale(optics->half_extent, spread_at(optics, offset)),
                                  optics->slant, radius);
    return fabsf(v3_dot(offset, optics->basis.right)) <= limit.x &&
           fabsf(v3_dot(offset, optics->basis.up)) <= limit.y;
}

bool lens_faces(const lens *optics, vt_vec3 point, vt_vec3 normal)
{
    vt_vec3 line_of_sight =
        optics->orthographic ? optics->basis.forward : v3_sub(point, optics->eye);
    return v3_dot(line_of_sight, normal) < 0.0f;
}

float lens_pixel_at(const lens *optics, vt_vec3 point)
{
    return optics->pixel * fmaxf(spread_at(optics, v3_sub(point, optics->eye)), 1.0f);
}

static void set_vector(GLuint program, const char *name, vt_vec3 value)
{
    glUniform3f(glGetUniformLocation(program, name), value.x, value.y, value.z);
}

void lens_use(const lens *optics, GLuint program)
{
    float pull = optics->pull * optics->pixel;
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "lens"), 1, GL_FALSE, optics->matrix.m);
    set_vector(program, "eye", optics->eye);
    set_vector(program, "pull_step",
               v3_scale(optics->basis.forward, optics->orthographic ? pull : 0.0f));
    glUniform1f(glGetUniformLocation(program, "pull_share"), optics->orthographic ? 0.0f : pull);
    glUniform1f(glGetUniformLocation(program, "haze_rate"), optics->haze);
}
