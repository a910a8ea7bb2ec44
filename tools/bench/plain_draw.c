#include "plain_draw.h"

#include "render/camera.h"
#include "text/text.h"

bool plain_draw_open(plain_draw *self, int width, int height, vt_error *error)
{
    const mesh_vertex corners[] = {{{-1, -1, 0}, {255}}, {{1, -1, 0}}, {{1, 1, 0}}, {{-1, 1, 0}}};
    *self = (plain_draw){.program = gpu_program("plain", "", error)};
    mesh_add_polygon(&self->quad, corners, VT_COUNT_OF(corners));
    mesh_upload(&self->quad);
    return self->program &&
           gpu_target_make(&self->target, (gpu_target_kind){UNIT_PICTURE, GL_BGRA, 0, true}, width,
                           height, error);
}

void plain_draw_close(plain_draw *self)
{
    glDeleteProgram(self->program);
    gpu_target_free(&self->target);
    mesh_free(&self->quad);
}

void plain_draw_run(const plain_draw *self)
{
    const render_camera flat = {.matrix.m = {[0] = 1, [5] = 1, [10] = 1, [15] = 1}};
    gpu_target_use(&self->target);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    camera_use(&flat, self->program);
    mesh_draw(&self->quad, &(render_stats){0});
}
