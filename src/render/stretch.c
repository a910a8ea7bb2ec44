#include "render/stretch.h"

bool stretch_init(stretch *self, vt_error *error)
{
    glGenVertexArrays(1, &self->no_vertices);
    self->program = gpu_program("stretch", "", error);
    return self->program != 0;
}

void stretch_free(stretch *self)
{
    glDeleteProgram(self->program);
    glDeleteVertexArrays(1, &self->no_vertices);
}

void stretch_draw(const stretch *self, const gpu_target *target, pixel_rect place,
                  const gpu_target *picture, render_stats *stats)
{
    vt_vec2 pixel = {2.0f / (float)target->width, 2.0f / (float)target->height};
    float border = place.width > picture->width ? 0.5f : 0.0f; /* texels */
    gpu_target_use(target);
    gpu_bind(UNIT_PICTURE, picture->texture);
    glDisable(GL_DEPTH_TEST);
    glUseProgram(self->program);
    glUniform4f(glGetUniformLocation(self->program, "corners"), (float)place.x * pixel.x - 1.0f,
                (float)place.y * pixel.y - 1.0f, (float)(place.x + place.width) * pixel.x - 1.0f,
                (float)(place.y + place.height) * pixel.y - 1.0f);
    glUniform2f(glGetUniformLocation(self->program, "border"), border / (float)picture->width,
                border / (float)picture->height);
    glBindVertexArray(self->no_vertices);
    glDrawArrays(GL_TRIANGLE_FAN, 0, 4);
    stats->draw_calls++;
    stats->triangles += 2;
}
